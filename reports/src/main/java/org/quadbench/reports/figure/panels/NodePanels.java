package org.quadbench.reports.figure.panels;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.report.Curve;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Page;
import org.quadbench.report.Report;
import org.quadbench.report.Report.NodeSet;
import org.quadbench.report.Scene;
import org.quadbench.report.SeriesName;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Arrangement.Cell;
import org.quadbench.reports.figure.panels.Layer.Xy;
import org.quadbench.reports.figure.style.Entry;
import org.quadbench.reports.figure.style.Glyph;
import org.quadbench.reports.figure.style.Symbol;
import org.quadbench.reports.naming.Item;
import org.quadbench.reports.naming.Vocabulary;

/** The panels of a figure of nodes: stems of the weights in one dimension, discs in more. */
final class NodePanels implements Panels {
  private static final double LEAST_RADIUS = 0.5;

  /** Panels have their own axes if a common one would shrink some stems by this factor. */
  private static final double DWARFED = 20;

  private final Map<Item, NodeSet> sets = new LinkedHashMap<>();
  private final Arrangement arrangement;
  private final Styles styles;
  private final Page page;
  private final Captions captions;
  private final int dimension;
  private final double largestWeight;
  private final double largestRadius;

  NodePanels(Report report, FigureSpec figure, Styles styles, Vocabulary vocabulary) {
    page = figure.page();
    this.styles = styles;
    Map<Item, NodeSet> stored = new LinkedHashMap<>();
    report
        .nodeSets()
        .forEach(set -> stored.putIfAbsent(Item.rule(set.name(), set.points().size()), set));
    for (Curve curve : report.curves()) {
      for (Curve.Point point : curve.points()) {
        if (figure.needsNodes(curve.name(), point.n())) {
          Item rule = Item.rule(curve.name(), point.n());
          sets.put(
              rule,
              stored.getOrDefault(
                  rule, new NodeSet(curve.name(), List.of(), List.of(), Scene.NONE)));
        }
      }
    }
    arrangement =
        new Arrangement(List.copyOf(sets.keySet()), figure.split(), List.of(), false, vocabulary);
    captions = new Captions(List.copyOf(sets.keySet()), vocabulary);
    dimension =
        sets.values().stream()
            .flatMap(set -> set.points().stream())
            .mapToInt(List::size)
            .max()
            .orElse(1);
    largestWeight =
        sets.values().stream()
            .filter(NodePanels::planar)
            .flatMap(set -> set.weights().stream())
            .mapToDouble(Math::abs)
            .filter(Double::isFinite)
            .max()
            .orElse(0);
    int most = sets.keySet().stream().mapToInt(Item::n).max().orElse(1);
    largestRadius = Math.max(1, Math.min(4, 25 / Math.sqrt(most)));
  }

  private static boolean planar(NodeSet set) {
    return !set.points().isEmpty() && places(set).get(0).size() > 1;
  }

  private static List<List<Double>> places(NodeSet set) {
    return set.scene().places().isEmpty() ? set.points() : set.scene().places();
  }

  private static boolean far(List<Double> place) {
    return place.size() > 2 && place.get(2) < 0;
  }

  /**
   * The outlines of a scene, and its background: dots, which in one dimension lie along the axis.
   */
  private static List<Layer> scenery(Scene scene) {
    List<Layer> layers = new ArrayList<>();
    List<Xy> outlines = new ArrayList<>();
    for (List<List<Double>> line : scene.outlines()) {
      line.forEach(
          at -> outlines.add(new Xy(at.get(0), far(at) || at.size() < 2 ? Double.NaN : at.get(1))));
      line.stream().limit(1).forEach(at -> outlines.add(new Xy(at.get(0), Double.NaN)));
    }
    layers.add(new Layer.Line(Text.EMPTY, outlines, Pen.solid(new Color(0xB0B0B0), 0.3f)));
    List<Xy> dots =
        scene.background().stream()
            .map(at -> new Xy(at.get(0), at.size() > 1 ? at.get(1) : 0))
            .toList();
    layers.add(
        new Layer.Scatter(
            Text.EMPTY, dots, Symbol.filled(Glyph.SQUARE, 0.35, new Color(0xC0C0C0))));
    layers.removeIf(layer -> layer.points().isEmpty());
    return layers;
  }

  private static Item item(Cell cell) {
    return cell.members().get(0).items().get(0);
  }

  private NodeSet set(Cell cell) {
    return Objects.requireNonNull(sets.get(item(cell)));
  }

  @Override
  public Arrangement arrangement() {
    return arrangement;
  }

  @Override
  public Object kinship(Cell cell) {
    SeriesName name = item(cell).name();
    return List.of(
        name.kernel(),
        name.parameters().subMap(Facets.KERNEL, Facets.KERNEL + "~"),
        name.parameters().subMap(Facets.MEASURE, Facets.MEASURE + "~"));
  }

  @Override
  public List<Panel> of(List<Cell> cells, int group) {
    boolean planar = cells.stream().map(this::set).anyMatch(NodePanels::planar);
    boolean bare = cells.stream().anyMatch(cell -> !set(cell).scene().outlines().isEmpty());
    Extent x = Extent.empty(false, bare ? Extent.Ruling.NONE : Extent.Ruling.VALUES);
    Extent y = planar ? x : x.with(0);
    for (Cell cell : cells) {
      NodeSet set = set(cell);
      for (int i = 0; i < set.points().size(); i++) {
        x = x.with(place(set, i).x());
        y = y.with(place(set, i).y());
      }
      for (Xy at :
          scenery(set.scene()).stream().flatMap(layer -> layer.points().stream()).toList()) {
        x = x.with(at.x());
        y = y.with(at.y());
      }
    }
    // The columns of a data set have units of their own; other coordinates share one scale.
    boolean alike =
        planar && cells.stream().allMatch(cell -> set(cell).scene().background().isEmpty());
    Extent across = rounded(alike ? x.with(y) : x);
    Extent up = alike ? across : y;
    List<Panel> panels = new ArrayList<>();
    boolean apart =
        !planar
            && cells.stream()
                .map(this::weights)
                .anyMatch(own -> own.span() > 0 && DWARFED * own.span() < up.span());
    for (Cell cell : cells) {
      panels.add(
          apart
              ? panel(cell, across, weights(cell), false, group + panels.size())
              : panel(cell, across, up, planar, group));
    }
    return panels;
  }

  private Extent weights(Cell cell) {
    return set(cell).weights().stream()
        .reduce(Extent.empty(false, Extent.Ruling.VALUES).with(0), Extent::with, Extent::with);
  }

  /** Out to whole numbers that are near, which shows the whole of a cube. */
  private static Extent rounded(Extent extent) {
    double near = 0.2 * (extent.high() - extent.low());
    double low = Math.floor(extent.low());
    double high = Math.ceil(extent.high());
    return extent
        .with(extent.low() - low <= near ? low : Double.NaN)
        .with(high - extent.high() <= near ? high : Double.NaN);
  }

  private static double weight(NodeSet set, int i) {
    return set.weights().isEmpty() ? Double.NaN : set.weights().get(i);
  }

  private static Xy place(NodeSet set, int i) {
    List<Double> point = places(set).get(i);
    double weight = weight(set, i);
    return new Xy(point.get(0), planar(set) ? point.get(1) : Double.isFinite(weight) ? weight : 0);
  }

  private Panel panel(Cell cell, Extent x, Extent y, boolean planar, int group) {
    NodeSet set = set(cell);
    Color colour = styles.of(item(cell)).colour();
    Color pale =
        new Color(paler(colour.getRed()), paler(colour.getGreen()), paler(colour.getBlue()));
    Map<Symbol, List<Xy>> discs = new LinkedHashMap<>();
    List<Xy> stems = new ArrayList<>();
    Set<Sign> signs = EnumSet.noneOf(Sign.class);
    for (int i = 0; i < set.points().size(); i++) {
      Xy at = place(set, i);
      double weight = weight(set, i);
      // Tenths of a point, so that a few symbols serve any number of nodes.
      double radius =
          planar
              ? Math.max(
                  LEAST_RADIUS,
                  Math.rint(10 * largestRadius * Math.sqrt(Math.abs(weight) / largestWeight)) / 10)
              : Math.min(1.3, largestRadius / 2);
      Sign sign =
          !Double.isFinite(weight)
              ? Sign.UNKNOWN
              : weight > 0 ? Sign.POSITIVE : weight < 0 ? Sign.NEGATIVE : Sign.ZERO;
      boolean hidden = !set.scene().places().isEmpty() && far(places(set).get(i));
      discs
          .computeIfAbsent(sign.symbol(radius, hidden ? pale : colour), symbol -> new ArrayList<>())
          .add(at);
      signs.add(sign);
      stems.addAll(List.of(new Xy(at.x(), 0), at, new Xy(at.x(), Double.NaN)));
    }
    List<Layer> layers = scenery(set.scene());
    if (!planar && !stems.isEmpty()) {
      layers.add(
          new Layer.Line(
              Text.EMPTY,
              List.of(new Xy(x.low(), 0), new Xy(x.high(), 0)),
              Pen.solid(Color.GRAY, 0.4f)));
      layers.add(new Layer.Line(Text.EMPTY, stems, Pen.solid(colour, 0.5f)));
    }
    discs.entrySet().stream()
        .sorted(
            Comparator.comparing(
                    (Map.Entry<Symbol, List<Xy>> disc) -> disc.getKey().colour().equals(colour))
                .thenComparingDouble(disc -> -disc.getKey().radius()))
        .forEach(disc -> layers.add(new Layer.Scatter(Text.EMPTY, disc.getValue(), disc.getKey())));
    List<Entry> notes = new ArrayList<>();
    signs.forEach(sign -> notes.add(Entry.of(sign.meaning, sign.symbol(1.8, Color.DARK_GRAY))));
    if (planar && largestWeight > 0) {
      Text size = Text.of("|weight| = ").plus(Numerals.of(largestWeight, 2)).plus(", by area");
      Symbol disc = Symbol.filled(Glyph.CIRCLE, largestRadius, Color.LIGHT_GRAY);
      notes.add(0, new Entry(size, Text.EMPTY, Optional.empty(), Optional.of(disc)));
    }
    boolean bare = x.ruling() == Extent.Ruling.NONE;
    Text across = bare ? Text.EMPTY : Text.formula(planar ? "$x_{1}$" : "$x$");
    Text up = bare ? Text.EMPTY : Text.formula(planar ? "$x_{2}$" : "weight");
    return new Panel(
        set.points().isEmpty() ? cell.title().plus(" (no rule)") : cell.title(),
        page.xlabel().isEmpty() ? across : Text.of(page.xlabel()),
        page.ylabel().isEmpty() ? up : Text.of(page.ylabel()),
        x,
        y,
        group,
        planar,
        layers,
        List.of(),
        List.of(),
        notes,
        IntStream.range(0, set.points().size()).mapToObj(i -> datum(set, i)).toList());
  }

  private static int paler(int channel) {
    return 255 - (255 - channel) / 4;
  }

  @Override
  public List<String> fields() {
    return Stream.concat(
            IntStream.rangeClosed(1, dimension).mapToObj(axis -> "x" + axis), Stream.of("weight"))
        .toList();
  }

  private Panel.Datum datum(NodeSet set, int i) {
    List<Double> values = new ArrayList<>(set.points().get(i));
    values.addAll(Collections.nCopies(dimension - values.size(), Double.NaN));
    values.add(weight(set, i));
    return new Panel.Datum(Text.EMPTY, place(set, i), values);
  }

  @Override
  public Text caption() {
    String views =
        sets.values().stream()
            .filter(set -> !set.points().isEmpty())
            .map(
                set ->
                    set.scene().view().isEmpty() && set.points().get(0).size() > 2
                        ? "on the first two axes"
                        : set.scene().view())
            .filter(view -> !view.isEmpty())
            .distinct()
            .collect(Collectors.joining("; or "));
    return Text.of("The nodes and weights of the first draw at ")
        .plus(captions.sizes())
        .plus(views.isEmpty() ? ". " : ", " + views + ". ")
        .plus(captions.setting());
  }

  private enum Sign {
    POSITIVE("positive weight"),
    NEGATIVE("negative weight"),
    ZERO("zero weight"),
    UNKNOWN("no weight");

    private final String meaning;

    Sign(String meaning) {
      this.meaning = meaning;
    }

    Symbol symbol(double radius, Color colour) {
      return switch (this) {
        case POSITIVE -> Symbol.filled(Glyph.CIRCLE, radius, colour);
        case NEGATIVE -> Symbol.hollow(Glyph.CIRCLE, Math.max(0.9, radius), colour);
        case ZERO -> new Symbol(Glyph.MINUS, 1.2, colour, Optional.empty());
        case UNKNOWN -> new Symbol(Glyph.CROSS, 1.2, colour, Optional.empty());
      };
    }
  }
}
