package org.quadbench.reports.figure;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.figure.Grid.Room;
import org.quadbench.reports.figure.Grid.Slot;

/** Legends inside their panels, each in a corner where it covers nothing. */
final class Insets {
  private static final double MARGIN = 4;
  private static final double CLEARANCE = 1.5;
  private static final double STEP = 0.06;

  /** In the order of preference. */
  private enum Corner {
    LOWER_LEFT(0, 1),
    UPPER_RIGHT(1, 0),
    UPPER_LEFT(0, 0),
    LOWER_RIGHT(1, 1);

    private final int across;
    private final int down;

    Corner(int across, int down) {
      this.across = across;
      this.down = down;
    }

    Rectangle2D place(Legend legend, Frame frame) {
      return new Rectangle2D.Double(
          frame.left() + MARGIN + across * (frame.x().length() - 2 * MARGIN - legend.width()),
          frame.top() + MARGIN - 1 + down * (frame.y().length() - 2 * MARGIN + 1 - legend.height()),
          legend.width(),
          legend.height());
    }
  }

  private final List<Slot> slots;
  private final Function<Panel, List<Entry>> entries;

  Insets(List<Slot> slots, Function<Panel, List<Entry>> entries) {
    this.slots = slots;
    this.entries = entries;
  }

  /**
   * The least room that frees a corner in every panel, by group: the same corner in all if that can
   * be.
   *
   * @param share of a panel's height that may be given up
   */
  Optional<Map<Integer, Room>> rooms(Grid grid, double share) {
    double height = grid.frames().get(0).y().length();
    List<Room> choices = new ArrayList<>(List.of(Room.NONE));
    for (int i = 1; i * STEP <= share; i++) {
      choices.addAll(List.of(new Room(i * STEP * height, 0), new Room(0, i * STEP * height)));
    }
    List<Set<Corner>> wishes =
        List.of(
            EnumSet.of(Corner.LOWER_LEFT),
            EnumSet.of(Corner.UPPER_RIGHT),
            EnumSet.allOf(Corner.class));
    return wishes.stream().flatMap(wish -> rooms(grid, choices, wish).stream()).findFirst();
  }

  private Optional<Map<Integer, Room>> rooms(Grid grid, List<Room> choices, Set<Corner> corners) {
    Map<Integer, Room> rooms = new TreeMap<>();
    for (int group : slots.stream().map(slot -> slot.panel().group()).distinct().toList()) {
      // Room can widen the tick labels and so narrow the panels, hence the wider clearance.
      Optional<Room> enough =
          choices.stream()
              .filter(
                  room ->
                      IntStream.range(0, slots.size())
                          .filter(i -> slots.get(i).panel().group() == group)
                          .allMatch(
                              i ->
                                  free(i, grid.reframe(i, room), CLEARANCE + 1.5).stream()
                                      .anyMatch(corners::contains)))
              .findFirst();
      if (enough.isEmpty()) {
        return Optional.empty();
      }
      rooms.put(group, enough.get());
    }
    return Optional.of(rooms);
  }

  /** The legends, if they all find a corner. */
  Optional<List<Mark>> marks(Grid grid) {
    List<List<Corner>> free =
        IntStream.range(0, slots.size())
            .mapToObj(i -> free(i, grid.frames().get(i), CLEARANCE))
            .toList();
    if (free.stream().anyMatch(List::isEmpty)) {
      return Optional.empty();
    }
    Set<Corner> common = EnumSet.allOf(Corner.class);
    free.forEach(common::retainAll);
    List<Mark> marks = new ArrayList<>();
    for (int i = 0; i < slots.size(); i++) {
      Frame frame = grid.frames().get(i);
      Legend legend = legend(i, frame);
      Rectangle2D place =
          (common.isEmpty() ? free.get(i) : common).iterator().next().place(legend, frame);
      marks.add(new Mark.Fill(place, Color.WHITE));
      marks.addAll(legend.at(place.getX(), place.getY()));
    }
    return Optional.of(marks);
  }

  private Legend legend(int index, Frame frame) {
    return Legend.column(
        entries.apply(slots.get(index).panel()), Math.max(40, frame.x().length() - 2 * MARGIN));
  }

  private List<Corner> free(int index, Frame frame, double clearance) {
    Legend legend = legend(index, frame);
    if (legend.width() > frame.x().length() - 2 * MARGIN + 1e-6
        || legend.height() > frame.y().length() - 2 * MARGIN) {
      return List.of();
    }
    List<Path2D> outlines = legend.height() == 0 ? List.of() : frame.outlines();
    List<Corner> free = new ArrayList<>();
    for (Corner corner : Corner.values()) {
      Rectangle2D at = corner.place(legend, frame);
      at.setRect(
          at.getX() - clearance,
          at.getY() - clearance,
          at.getWidth() + 2 * clearance,
          at.getHeight() + 2 * clearance);
      if (outlines.stream().noneMatch(outline -> outline.intersects(at))) {
        free.add(corner);
      }
    }
    return free;
  }
}
