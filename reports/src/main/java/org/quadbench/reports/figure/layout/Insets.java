package org.quadbench.reports.figure.layout;

import static org.jfree.chart.ui.RectangleAnchor.BOTTOM_LEFT;
import static org.jfree.chart.ui.RectangleAnchor.BOTTOM_RIGHT;
import static org.jfree.chart.ui.RectangleAnchor.TOP_LEFT;
import static org.jfree.chart.ui.RectangleAnchor.TOP_RIGHT;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Streams;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jfree.chart.ui.RectangleAnchor;
import org.jfree.chart.ui.RectangleInsets;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.figure.style.Entry;

/**
 * Legends inside their panels, each in a corner where it covers nothing.
 *
 * @param entries those of each panel
 * @param allowed the corners that they may stand in
 * @param share of a panel's height that may be given up for them
 */
record Insets(List<List<Entry>> entries, List<RectangleAnchor> allowed, double share) {
  private static final double MARGIN = 4;
  private static final RectangleInsets CLEARANCE = new RectangleInsets(3, 3, 3, 3);

  /** Room is given up in steps of this share of a panel's height. */
  private static final double STEP = 0.06;

  /** In the order of preference. */
  static final List<RectangleAnchor> CORNERS =
      List.of(BOTTOM_LEFT, TOP_RIGHT, TOP_LEFT, BOTTOM_RIGHT);

  /**
   * The grid with its legends and the least room that frees a corner in every panel: the same
   * corner in all if that can be. The only corner allowed is kept even over the data.
   *
   * @param grids makes the grid in which some groups of panels have room, as {@link Scale#up} takes
   *     it
   */
  Optional<Sheet> place(Function<Map<Object, Double>, Sheet> grids) {
    Optional<Sheet> grid =
        Stream.concat(allowed.stream().limit(2).map(List::of), Stream.of(allowed))
            .distinct()
            .flatMap(corners -> makeRoom(grids, corners).stream())
            .findFirst();
    if (grid.isEmpty() && allowed.size() == 1) {
      grid = Optional.of(grids.apply(ImmutableMap.of()));
    }
    return grid.filter(any -> insets(any).stream().allMatch(Inset::fits)).map(this::withLegends);
  }

  /**
   * A group of panels without a free corner tries a step below its data, a step above, two steps
   * below, and so on.
   */
  private Optional<Sheet> makeRoom(
      Function<Map<Object, Double>, Sheet> grids, List<RectangleAnchor> corners) {
    Map<Object, Double> rooms = new LinkedHashMap<>();
    while (rooms.values().stream().allMatch(room -> -room <= share)) {
      Sheet grid = grids.apply(rooms);
      Set<Object> crowded = new LinkedHashSet<>();
      for (Inset inset : insets(grid)) {
        if (!inset.fits()) {
          return Optional.empty();
        } else if (inset.free(corners).isEmpty()) {
          crowded.add(inset.frame.panel().group());
        }
      }
      if (crowded.isEmpty()) {
        return Optional.of(grid);
      }
      crowded.forEach(
          group -> rooms.merge(group, -STEP, (room, step) -> room < 0 ? -room : step - room));
    }
    return Optional.empty();
  }

  /** A legend without a free corner stands on white. */
  private Sheet withLegends(Sheet grid) {
    List<RectangleAnchor> common = new ArrayList<>(allowed);
    insets(grid).forEach(inset -> common.retainAll(inset.free(allowed)));
    Drawing labels = grid.labels();
    List<Mark> marks = new ArrayList<>(labels.marks());
    for (Inset inset : insets(grid)) {
      List<RectangleAnchor> free = common.isEmpty() ? inset.free(allowed) : common;
      Rectangle2D box = inset.box((free.isEmpty() ? allowed : free).get(0));
      if (free.isEmpty()) {
        marks.add(new Mark.Fill(box, new Color(255, 255, 255, 220)));
      }
      marks.addAll(inset.legend.at(TOP_LEFT, box.getX(), box.getY()));
    }
    return new Sheet(grid.frames(), new Drawing(labels.width(), labels.height(), marks));
  }

  private List<Inset> insets(Sheet grid) {
    return Streams.zip(grid.frames().stream(), entries.stream(), Inset::new).toList();
  }

  private record Inset(Frame frame, Drawing legend) {
    Inset(Frame frame, List<Entry> entries) {
      this(frame, LegendBox.column(entries, Math.max(40, frame.x().length() - 2 * MARGIN)));
    }

    boolean fits() {
      return legend.width() <= frame.x().length() - 2 * MARGIN + 1e-6
          && legend.height() <= frame.y().length() - 2 * MARGIN;
    }

    List<RectangleAnchor> free(List<RectangleAnchor> corners) {
      List<RectangleAnchor> free = new ArrayList<>(corners);
      for (Path2D outline : legend.height() == 0 ? List.<Path2D>of() : frame.outlines()) {
        free.removeIf(corner -> outline.intersects(CLEARANCE.createOutsetRectangle(box(corner))));
      }
      return free;
    }

    Rectangle2D box(RectangleAnchor corner) {
      RectangleInsets margins = new RectangleInsets(MARGIN - 1, MARGIN, MARGIN, MARGIN);
      Point2D at = corner.getAnchorPoint(margins.createInsetRectangle(frame.box()));
      return legend.box(corner, at.getX(), at.getY());
    }
  }
}
