package org.quadbench.reports.figure.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Mark.Anchor;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Panel;
import org.quadbench.reports.figure.style.Entry;

/** Sets rows of panels in a given width, with their titles and the labels of their axes. */
final class PanelGrid {
  private static final double SIZE = 8;
  private static final double LINE = Mark.LEADING * SIZE;
  private static final double GAP = 2 * Ticks.OVERHANG;

  /** A panel and its place. */
  record Slot(int row, int column, Panel panel) {}

  /** Room for a legend, in points, below and above the data of a group of panels. */
  record Room(double below, double above) {
    static final Room NONE = new Room(0, 0);
  }

  private final List<Slot> slots;
  private final Map<Integer, Room> rooms;
  private final Function<Panel, List<Entry>> footers;
  private final double panelHeight;
  private final double[] lefts;
  private final double panelWidth;
  private final List<Frame> frames = new ArrayList<>();
  private final List<Mark> labels = new ArrayList<>();
  private final Map<List<Object>, Scale> yAxes = new LinkedHashMap<>();
  private final double bottom;

  /**
   * The slots come row by row.
   *
   * @param footers the entries of a legend under each panel
   */
  PanelGrid(
      List<Slot> slots,
      double width,
      double top,
      double panelHeight,
      Map<Integer, Room> rooms,
      Function<Panel, List<Entry>> footers) {
    this.footers = footers;
    this.slots = slots;
    this.rooms = rooms;
    // JFreeChart draws plots of whole points, and none of 10 points or less.
    this.panelHeight = Math.max(11, Math.floor(panelHeight));
    int columns = columns(slots);
    double[] gutters = new double[columns];
    Arrays.fill(gutters, GAP);
    for (Slot slot : slots) {
      double gutter = labelsWidth(slot) + (slot.column == 0 ? 1 : GAP - 2);
      gutters[slot.column] = Math.max(gutters[slot.column], gutter);
    }
    double free = width - Ticks.OVERHANG - 0.5 - Arrays.stream(gutters).sum();
    boolean square = slots.stream().anyMatch(slot -> slot.panel.square());
    panelWidth = Math.max(11, Math.floor(Math.min(square ? panelHeight : free, free / columns)));
    lefts = new double[columns];
    double x = (free - columns * panelWidth) / 2;
    for (int column = 0; column < columns; column++) {
      lefts[column] = x + gutters[column];
      x = lefts[column] + panelWidth;
    }
    double y = top;
    for (int row = 0; row < rows(slots); row++) {
      int current = row;
      y =
          setRow(
              slots.stream().filter(slot -> slot.row == current).toList(), y + (row > 0 ? 3 : 0));
    }
    bottom = y;
  }

  static int columns(List<Slot> slots) {
    return slots.stream().mapToInt(Slot::column).max().orElseThrow() + 1;
  }

  static int rows(List<Slot> slots) {
    return slots.get(slots.size() - 1).row + 1;
  }

  /** A frame for each slot. */
  List<Frame> frames() {
    return frames;
  }

  List<Mark> labels() {
    return labels;
  }

  double bottom() {
    return bottom;
  }

  double panelWidth() {
    return panelWidth;
  }

  private Optional<Panel> at(int row, int column) {
    return slots.stream()
        .filter(slot -> slot.row == row && slot.column == column)
        .map(Slot::panel)
        .findFirst();
  }

  private boolean numbered(Slot slot) {
    return at(slot.row, slot.column - 1)
        .filter(left -> left.group() == slot.panel.group())
        .isEmpty();
  }

  private List<Text> yLabel(Slot slot) {
    boolean repeats =
        at(slot.row, slot.column - 1)
            .filter(left -> left.yLabel().equals(slot.panel.yLabel()))
            .isPresent();
    return repeats ? List.of() : slot.panel.yLabel().wrap(panelHeight, SIZE);
  }

  private double ticksWidth(Slot slot) {
    return numbered(slot) ? Frame.TICK_GAP + yAxis(slot.panel, rooms).labelWidth() : 0;
  }

  /** The labels of y line up down a column. */
  private double labelsWidth(Slot slot) {
    List<Text> label = yLabel(slot);
    return label.isEmpty() ? ticksWidth(slot) : widestTicks(slot.column) + 2 + label.size() * LINE;
  }

  private double widestTicks(int column) {
    return slots.stream()
        .filter(slot -> slot.column == column)
        .mapToDouble(this::ticksWidth)
        .max()
        .orElse(0);
  }

  private int lanes(Panel panel, boolean upper) {
    return slots.stream()
        .filter(slot -> slot.panel.group() == panel.group())
        .mapToInt(slot -> slot.panel.lanes(upper))
        .max()
        .orElse(0);
  }

  private Frame.Strips strips(Panel panel) {
    int lower = lanes(panel, false);
    int upper = lanes(panel, true);
    return new Frame.Strips(
        lower, upper, Math.min(Frame.LANE, 0.25 * panelHeight / Math.max(1, lower + upper)));
  }

  private Scale yAxis(Panel panel, Map<Integer, Room> with) {
    Room room = with.getOrDefault(panel.group(), Room.NONE);
    return yAxes.computeIfAbsent(
        List.of(panel.group(), room.below, room.above),
        key -> Scale.up(panel.y(), panelHeight, strips(panel), room));
  }

  /** The frame of a slot as it would be with other room for legends. */
  Frame reframe(int index, Room room) {
    Panel panel = slots.get(index).panel;
    Frame frame = frames.get(index);
    Scale y = yAxis(panel, Collections.singletonMap(panel.group(), room));
    return Frame.of(
        panel, frame.left(), frame.top(), frame.x(), y, frame.numbered(), strips(panel));
  }

  /** Returns the lower end of the row. */
  private double setRow(List<Slot> row, double start) {
    int titleLines = row.stream().mapToInt(slot -> title(slot).size()).max().orElse(0);
    double top = start + Math.max(6, titleLines * LINE + 2.5);
    List<Scale> xAxes = row.stream().map(slot -> Scale.across(slot.panel.x(), panelWidth)).toList();
    int tickLines = xAxes.stream().mapToInt(Scale::labelLines).max().orElse(1);
    double below = top + panelHeight + Frame.TICK_GAP + tickLines * Mark.LEADING * Scale.SIZE;
    double end = below;
    for (int i = 0; i < row.size(); i++) {
      Slot slot = row.get(i);
      Panel panel = slot.panel;
      double left = lefts[slot.column];
      double middle = left + panelWidth / 2;
      frames.add(
          Frame.of(
              panel, left, top, xAxes.get(i), yAxis(panel, rooms), numbered(slot), strips(panel)));
      List<Text> title = title(slot);
      set(title, middle, top - 4 - (title.size() - 1) * LINE);
      if (at(slot.row + 1, slot.column)
          .filter(next -> next.xLabel().equals(panel.xLabel()))
          .isEmpty()) {
        List<Text> label = panel.xLabel().wrap(panelWidth + 4, SIZE);
        set(label, middle, below + SIZE);
        end = Math.max(end, below + label.size() * LINE + 1.5);
      }
      List<Text> label = yLabel(slot);
      for (int line = 0; line < label.size(); line++) {
        double x = left - widestTicks(slot.column) - 4 - (label.size() - 1 - line) * LINE;
        labels.add(
            new Mark.Label(
                label.get(line), x, top + panelHeight / 2, SIZE, Anchor.UPWARD, panelHeight + 8));
      }
    }
    double foot = end;
    for (Slot slot : row) {
      LegendBox footer = LegendBox.across(footers.apply(slot.panel), Math.max(40, panelWidth));
      labels.addAll(footer.at(lefts[slot.column] + (panelWidth - footer.width()) / 2, end));
      foot = Math.max(foot, end + footer.height());
    }
    return foot;
  }

  private List<Text> title(Slot slot) {
    return slot.panel.title().wrap(panelWidth + 4, SIZE);
  }

  private void set(List<Text> lines, double middle, double baseline) {
    for (int i = 0; i < lines.size(); i++) {
      labels.add(
          new Mark.Label(
              lines.get(i), middle, baseline + i * LINE, SIZE, Anchor.MIDDLE, panelWidth + 4));
    }
  }
}
