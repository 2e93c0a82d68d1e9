package org.quadbench.reports.figure.panels;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.quadbench.report.Curve;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Page;
import org.quadbench.report.Report;
import org.quadbench.report.Report.NodeSet;
import org.quadbench.report.Scene;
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

  private final Map<Item, NodeView> views = new LinkedHashMap<>();
  private final Arrangement arrangement;
  private final Styles styles;
  private final Page page;
  private final Captions captions;

  private final double largestWeight;
  private final double largestRadius;

  NodePanels(Report report, FigureSpec figure, Styles styles, Vocabulary vocabulary) {
    page = figure.page();
    this.styles = styles;
    Map<Item, NodeSet> stored = new LinkedHashMap<>();
    for (NodeSet set : report.nodeSets()) {
      stored.putIfAbsent(Item.rule(set.name(), set.points().size()), set);
    }
    for (Curve curve : report.curves()) {
      NodeSet none = new NodeSet(curve.name(), List.of(), List.of(), Scene.NONE);
      for (Curve.Point point : curve.points()) {
        if (figure.needsNodes(curve.name(), point.n())) {
          views.computeIfAbsent(
              Item.rule(curve.name(), point.n()),
              rule -> NodeView.of(stored.getOrDefault(rule, none)));
        }
      }
    }
    List<Item> items = List.copyOf(views.keySet());
    arrangement = new Arrangement(items, figure.split(), List.of(), false, vocabulary);
    captions = new Captions(report, items, vocabulary);

    largestWeight =
        views.values().stream()
            .filter(NodeView::planar)
            .flatMap(view -> view.nodes().stream())
            .mapToDouble(node -> Math.abs(node.weight()))
            .filter(Double::isFinite)
            .reduce(0, Math::max);
    int most = items.stream().mapToInt(Item::n).max().orElse(1);
    largestRadius = Math.max(1, Math.min(4, 25 / Math.sqrt(most)));
  }

  private static Item item(Cell cell) {
    return cell.members().get(0).items().get(0);
  }

  private NodeView view(Cell cell) {
    return Objects.requireNonNull(views.get(item(cell)));
  }

  @Override
  public List<Panel> grid(int columns) {
    return arrangement.panels(columns, this::sideBySide);
  }

  /** Panels with the same axes, unless one would dwarf the rest. */
  private List<Panel> sideBySide(List<Cell> cells) {
    List<NodeView> shown = cells.stream().map(this::view).toList();
    boolean planar = shown.stream().anyMatch(NodeView::planar);
    boolean bare = shown.stream().anyMatch(view -> !view.scene().outlines().isEmpty());
    Extent empty = Extent.empty(false, bare ? Extent.Ruling.NONE : Extent.Ruling.VALUES);
    List<Xy> points = shown.stream().flatMap(NodeView::points).toList();
    Extent x = empty.with(points.stream().map(Xy::x));
    Extent y = (planar ? empty : empty.with(0)).with(points.stream().map(Xy::y));
    // The columns of a data set have units of their own; other coordinates share one scale.
    boolean alike = planar && shown.stream().allMatch(view -> view.scene().background().isEmpty());
    Extent across = rounded(alike ? x.with(y) : x);
    Stream<Double> spans = shown.stream().map(view -> view.weights().span());
    boolean apart = !planar && spans.anyMatch(span -> span > 0 && DWARFED * span < y.span());
    return cells.stream()
        .map(cell -> panel(cell, across, apart ? view(cell).weights() : alike ? across : y, planar))
        .toList();
  }

  /** Out to whole numbers that are near, which shows the whole of a cube. */
  private static Extent rounded(Extent extent) {
    double near = 0.2 * extent.span();
    double low = Math.floor(extent.low());
    double high = Math.ceil(extent.high());
    return extent
        .with(extent.low() - low <= near ? low : Double.NaN)
        .with(high - extent.high() <= near ? high : Double.NaN);
  }

  private Panel panel(Cell cell, Extent x, Extent y, boolean planar) {
    NodeView view = view(cell);
    Color colour = styles.of(item(cell)).colour();
    Color pale =
        new Color(paler(colour.getRed()), paler(colour.getGreen()), paler(colour.getBlue()));
    ListMultimap<Symbol, Xy> discs = LinkedListMultimap.create();
    List<Xy> stems = new ArrayList<>();
    List<Panel.Datum> data = new ArrayList<>();
    Set<Sign> signs = EnumSet.noneOf(Sign.class);
    for (NodeView.Node node : view.nodes()) {
      // Tenths of a point, so that a few symbols serve any number of nodes.
      double byArea =
          Math.rint(10 * largestRadius * Math.sqrt(Math.abs(node.weight()) / largestWeight)) / 10;
      double radius = planar ? Math.max(LEAST_RADIUS, byArea) : Math.min(1.3, largestRadius / 2);
      Sign sign = Sign.of(node.weight());
      signs.add(sign);
      data.add(new Panel.Datum(Text.EMPTY, node.at(), node::numbers));
      discs.put(sign.symbol(radius, node.far() ? pale : colour), node.at());
      stems.addAll(List.of(new Xy(node.at().x(), 0), node.at(), new Xy(node.at().x(), Double.NaN)));
    }
    List<Layer> layers = view.scenery();
    if (!planar && !stems.isEmpty()) {
      List<Xy> ground = List.of(new Xy(x.low(), 0), new Xy(x.high(), 0));
      layers.add(new Layer.Line(Text.EMPTY, ground, Pen.solid(Color.GRAY, 0.4f)));
      layers.add(new Layer.Line(Text.EMPTY, stems, Pen.solid(colour, 0.5f)));
    }
    // The far side is drawn first, and large discs before small ones.
    List<Layer.Scatter> sorted = new ArrayList<>(Layer.Scatter.of(Text.EMPTY, discs));
    sorted.sort(Comparator.comparingDouble(some -> -some.symbol().radius()));
    sorted.sort(Comparator.comparing(some -> some.symbol().colour().equals(colour)));
    layers.addAll(sorted);
    List<Entry> notes = new ArrayList<>();
    if (planar && largestWeight > 0) {
      Text size = Text.formula("|weight| = @, by area", Numerals.of(largestWeight, 2));
      notes.add(Entry.of(size, Symbol.filled(Glyph.CIRCLE, largestRadius, Color.LIGHT_GRAY)));
    }
    signs.forEach(sign -> notes.add(sign.entry()));
    boolean bare = x.ruling() == Extent.Ruling.NONE;
    Text across = view.axis(0, page.xlabel(), bare ? "" : planar ? "$x_{1}$" : "$x$");
    Text up = view.axis(1, page.ylabel(), bare ? "" : planar ? "$x_{2}$" : "weight");
    Text title = cell.title().plus(view.nodes().isEmpty() ? " (no rule)" : "");

    return new Panel(
        cell.place(), title, across, up, x, y, planar, layers, List.of(), List.of(), notes, data);
  }

  private static int paler(int channel) {
    return 255 - (255 - channel) / 4;
  }

  @Override
  public Text caption() {
    Text how = Text.join("; or ", views.values().stream().map(NodeView::words).distinct().toList());
    Text where = Text.join(", ", List.of(captions.sizes(), how));
    return captions.of(
        Text.formula("The nodes and weights of the first draw at @.", where), List.of());
  }

  private enum Sign {
    POSITIVE,
    NEGATIVE,
    ZERO,
    NO;

    static Sign of(double weight) {
      return !Double.isFinite(weight) ? NO : weight > 0 ? POSITIVE : weight < 0 ? NEGATIVE : ZERO;
    }

    Entry entry() {
      return Entry.of(Text.of(FigureSpec.word(this) + " weight"), symbol(1.8, Color.DARK_GRAY));
    }

    Symbol symbol(double radius, Color colour) {
      return switch (this) {
        case POSITIVE -> Symbol.filled(Glyph.CIRCLE, radius, colour);
        case NEGATIVE -> Symbol.hollow(Glyph.CIRCLE, Math.max(0.9, radius), colour);
        case ZERO -> Symbol.outlined(Glyph.MINUS, 1.2, colour);
        case NO -> Symbol.outlined(Glyph.CROSS, 1.2, colour);
      };
    }
  }

  /** A set of nodes as it is drawn: in the plane, or else by its weights over a line. */
  private record NodeView(List<Node> nodes, boolean planar, Scene scene) {
    /** The weight is NaN if there is none. */
    record Node(List<Double> point, double weight, Xy at, boolean far) {
      Map<String, Double> numbers() {
        Map<String, Double> numbers = new LinkedHashMap<>();
        point.forEach(x -> numbers.put("x" + (numbers.size() + 1), x));
        numbers.put("weight", weight);
        return numbers;
      }
    }

    static NodeView of(NodeSet set) {
      boolean projected = !set.scene().places().isEmpty();
      List<List<Double>> places = projected ? set.scene().places() : set.points();
      boolean planar = !places.isEmpty() && places.get(0).size() > 1;
      List<Node> nodes = new ArrayList<>();
      for (int i = 0; i < places.size(); i++) {
        List<Double> place = places.get(i);
        double weight = set.weights().isEmpty() ? Double.NaN : set.weights().get(i);
        Xy at = new Xy(place.get(0), planar ? place.get(1) : Double.isFinite(weight) ? weight : 0);
        nodes.add(new Node(set.points().get(i), weight, at, projected && far(place)));
      }
      return new NodeView(nodes, planar, set.scene());
    }

    private static Xy flat(List<Double> place) {
      return new Xy(place.get(0), place.size() > 1 ? place.get(1) : 0);
    }

    private static boolean far(List<Double> place) {
      return place.size() > 2 && place.get(2) < 0;
    }

    Extent weights() {
      return Extent.empty(false, Extent.Ruling.VALUES)
          .with(0)
          .with(nodes.stream().map(Node::weight));
    }

    /** All that the axes must hold. */
    Stream<Xy> points() {
      return Stream.concat(
          nodes.stream().map(Node::at),
          scenery().stream().flatMap(layer -> layer.points().stream()));
    }

    /**
     * The outlines of the scene, and its background: dots, which in one dimension lie along the
     * axis.
     */
    List<Layer> scenery() {
      List<Xy> outlines = new ArrayList<>();
      for (List<List<Double>> line : scene.outlines()) {
        line.forEach(at -> outlines.add(far(at) ? new Xy(at.get(0), Double.NaN) : flat(at)));
        line.stream().limit(1).forEach(at -> outlines.add(new Xy(at.get(0), Double.NaN)));
      }
      List<Xy> dots = scene.background().stream().map(NodeView::flat).toList();
      List<Layer> layers = new ArrayList<>();
      layers.add(new Layer.Line(Text.EMPTY, outlines, Pen.solid(new Color(0xB0B0B0), 0.3f)));
      layers.add(
          new Layer.Scatter(Text.EMPTY, dots, Symbol.filled(Glyph.SQUARE, 0.35, Color.LIGHT_GRAY)));
      layers.removeIf(layer -> layer.points().isEmpty());
      return layers;
    }

    /** The author's label of an axis, or else the scene's, or else ours. */
    Text axis(int axis, String given, String ours) {
      String name = given.isEmpty() && axis < scene.axes().size() ? scene.axes().get(axis) : given;
      return name.isEmpty() ? Text.formula(ours) : Text.of(name);
    }

    /** How the nodes are shown, for the caption. */
    String words() {
      boolean many = nodes.stream().anyMatch(node -> node.point.size() > 2);
      return scene.view().isEmpty() && many ? "on the first two axes" : scene.view();
    }
  }
}
