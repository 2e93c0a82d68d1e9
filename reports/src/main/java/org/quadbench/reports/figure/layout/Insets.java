package org.quadbench.reports.figure.layout;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.ui.RectangleAnchor;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.Size2D;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.figure.layout.PanelGrid.Room;
import org.quadbench.reports.figure.layout.PanelGrid.Slot;
import org.quadbench.reports.figure.style.Entry;

/** Legends inside their panels, each in a corner where it covers nothing. */
final class Insets {
  private static final double MARGIN = 4;
  private static final double CLEARANCE = 1.5;
  private static final double STEP = 0.06;

  /** In the order of preference. */
  static final List<RectangleAnchor> CORNERS =
      List.of(
          RectangleAnchor.BOTTOM_LEFT,
          RectangleAnchor.TOP_RIGHT,
          RectangleAnchor.TOP_LEFT,
          RectangleAnchor.BOTTOM_RIGHT);

  private final List<Slot> slots;
  private final List<List<Entry>> entries;
  private final List<RectangleAnchor> allowed;

  /** Takes the entries for each slot, and the corners that they may stand in. */
  Insets(List<Slot> slots, List<List<Entry>> entries, List<RectangleAnchor> allowed) {
    this.slots = slots;
    this.entries = entries;
    this.allowed = allowed;
  }

  /**
   * The least room that frees a corner in every panel, by group: the same corner in all if that can
   * be.
   *
   * @param share of a panel's height that may be given up
   */
  Optional<Map<Integer, Room>> rooms(PanelGrid grid, double share) {
    double height = grid.frames().get(0).y().length();
    List<Room> choices = new ArrayList<>(List.of(Room.NONE));
    for (int i = 1; i * STEP <= share; i++) {
      choices.addAll(List.of(new Room(i * STEP * height, 0), new Room(0, i * STEP * height)));
    }
    return Stream.concat(allowed.stream().limit(2).map(List::of), Stream.of(allowed))
        .distinct()
        .flatMap(wish -> rooms(grid, choices, wish).stream())
        .findFirst();
  }

  private Optional<Map<Integer, Room>> rooms(
      PanelGrid grid, List<Room> choices, List<RectangleAnchor> corners) {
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

  /**
   * The legends, if they all find a corner.
   *
   * @param forced whether they go in the first corner allowed even over the data, on white
   */
  Optional<List<Mark>> marks(PanelGrid grid, boolean forced) {
    List<List<RectangleAnchor>> free =
        IntStream.range(0, slots.size())
            .mapToObj(
                i ->
                    forced && fits(i, grid.frames().get(i))
                        ? allowed
                        : free(i, grid.frames().get(i), CLEARANCE))
            .toList();
    if (free.stream().anyMatch(List::isEmpty)) {
      return Optional.empty();
    }
    List<RectangleAnchor> common = new ArrayList<>(allowed);
    free.forEach(common::retainAll);
    List<Mark> marks = new ArrayList<>();
    for (int i = 0; i < slots.size(); i++) {
      Frame frame = grid.frames().get(i);
      LegendBox legend = legend(i, frame);
      Rectangle2D place = place(legend, frame, (common.isEmpty() ? free.get(i) : common).get(0));
      if (forced) {
        marks.add(new Mark.Fill(place, new Color(255, 255, 255, 220)));
      }
      marks.addAll(legend.at(place.getX(), place.getY()));
    }
    return Optional.of(marks);
  }

  private LegendBox legend(int index, Frame frame) {
    return LegendBox.column(entries.get(index), Math.max(40, frame.x().length() - 2 * MARGIN));
  }

  private boolean fits(int index, Frame frame) {
    LegendBox legend = legend(index, frame);
    return legend.width() <= frame.x().length() - 2 * MARGIN + 1e-6
        && legend.height() <= frame.y().length() - 2 * MARGIN;
  }

  private List<RectangleAnchor> free(int index, Frame frame, double clearance) {
    if (!fits(index, frame)) {
      return List.of();
    }
    LegendBox legend = legend(index, frame);
    List<Path2D> outlines = legend.height() == 0 ? List.of() : frame.outlines();
    RectangleInsets around = new RectangleInsets(clearance, clearance, clearance, clearance);
    return allowed.stream()
        .filter(
            corner -> {
              Rectangle2D taken = around.createOutsetRectangle(place(legend, frame, corner));
              return outlines.stream().noneMatch(outline -> outline.intersects(taken));
            })
        .toList();
  }

  private static Rectangle2D place(LegendBox legend, Frame frame, RectangleAnchor corner) {
    Point2D at =
        corner.getAnchorPoint(
            new RectangleInsets(MARGIN - 1, MARGIN, MARGIN, MARGIN)
                .createInsetRectangle(frame.box()));
    return RectangleAnchor.createRectangle(
        new Size2D(legend.width(), legend.height()), at.getX(), at.getY(), corner);
  }
}
