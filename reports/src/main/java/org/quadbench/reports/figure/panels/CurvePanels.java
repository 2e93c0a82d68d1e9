package org.quadbench.reports.figure.panels;

import static org.quadbench.reports.drawing.Text.formula;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.report.Curve;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Axes;
import org.quadbench.report.FigureSpec.Curves;
import org.quadbench.report.FigureSpec.Statistic;
import org.quadbench.report.Report;
import org.quadbench.report.SeriesName;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Arrangement.Cell;
import org.quadbench.reports.figure.panels.Arrangement.Member;
import org.quadbench.reports.figure.panels.Layer.Xy;
import org.quadbench.reports.figure.style.Entry;
import org.quadbench.reports.figure.style.Style;
import org.quadbench.reports.naming.Item;
import org.quadbench.reports.naming.Vocabulary;

/** The panels of a figure of curves. */
final class CurvePanels implements Panels {
  /** Values within a narrower ratio would leave most of a logarithmic axis empty. */
  private static final double NARROW = 3;

  /** The same for ratios, which are read by their distance from 1. */
  private static final double NARROW_RATIOS = 20;

  /** Neighbours share a y axis of up to this many decades, however unlike they are. */
  private static final double DECADES = 12;

  private final Curves spec;
  private final Vocabulary vocabulary;
  private final Map<SeriesName, Curve> curves = new LinkedHashMap<>();
  private final List<Item> items = new ArrayList<>();

  private final Text xLabel;
  private final String yLabel;
  private final Abscissa abscissa;
  private final Arrangement arrangement;
  private final Function<Member, Style> styles;

  private final Laws laws;
  private final Captions captions;

  /** What the values are divided by. */
  private final Optional<Entry> divisor;

  CurvePanels(
      Report report, FigureSpec figure, Statistic statistic, Styles styles, Vocabulary vocabulary) {
    spec = figure.curves().showing(statistic);
    this.vocabulary = vocabulary;
    List<Curve> shown =
        report.curves().stream().filter(curve -> figure.shows(curve.name())).toList();
    for (Curve curve : spec.relativeTo().isEmpty() ? shown : Ratios.of(shown, spec)) {
      curves.putIfAbsent(curve.name(), curve);
    }
    for (Curve curve : curves.values()) {
      Stream<Integer> sizes =
          curve.points().stream().map(Curve.Point::n).filter(figure.sizes()::contains);
      (figure.sizes().isEmpty() ? Stream.of(0) : sizes)
          .forEach(n -> items.add(new Item(curve.name(), n)));
    }
    abscissa = Abscissa.of(report, spec, items, vocabulary);
    xLabel = figure.page().xlabel().isEmpty() ? abscissa.label() : Text.of(figure.page().xlabel());
    // The author's label of y may name the statistic.
    yLabel = statistic == figure.curves().statistic() ? figure.page().ylabel() : "";
    List<String> along = figure.sizes().isEmpty() ? List.of() : List.of(spec.x());
    arrangement = new Arrangement(items, figure.split(), along, true, vocabulary);
    this.styles = styles.of(arrangement, abscissa.level());

    laws = new Laws(curves.values(), spec);
    captions = new Captions(report, items, vocabulary);
    Optional<Entry> rival =
        Item.all(report).stream()
            .filter(item -> item.name().label().equals(spec.relativeTo()))
            .findFirst()
            .map(item -> Entry.of(vocabulary.word(item, Facets.METHOD), Overlay.THIN));
    divisor = spec.divisor().map(Overlay::entry).or(() -> rival);
  }

  private Curve curve(Item item) {
    return Objects.requireNonNull(curves.get(item.name()));
  }

  private Stream<Curve.Point> points(Item item) {
    return curve(item).points().stream().filter(point -> item.n() == 0 || item.n() == point.n());
  }

  @Override
  public List<Panel> grid(int columns) {
    return arrangement.panels(columns, this::sideBySide);
  }

  /** Panels with the same axes, unless one would dwarf the rest. */
  private List<Panel> sideBySide(List<Cell> cells) {
    List<List<Trace>> traces =
        cells.stream().map(cell -> cell.members().stream().map(this::trace).toList()).toList();
    List<Extent> ranges = traces.stream().map(some -> ordinate(some, true)).toList();
    for (int i = 0; i < cells.size(); i++) {
      if (dwarfs(ranges, i)) {
        List<Cell> rest = new ArrayList<>(cells);
        List<Panel> alone = sideBySide(List.of(rest.remove(i)));
        return Stream.concat(alone.stream(), sideBySide(rest).stream()).toList();
      }
    }
    List<Trace> all = traces.stream().flatMap(List::stream).toList();
    List<Curve> shown = cells.stream().flatMap(Cell::firstItems).map(this::curve).toList();
    Axes axes = spec.axes() == Axes.AUTO ? suitable(all, shown) : spec.axes();
    Extent x = abscissa.extent().apply(stops(all).map(Stop::x).toList(), axes);
    Extent data = ordinate(all, axes == Axes.LOG_LOG || axes == Axes.SEMI_LOG);
    List<List<Overlay>> overlays = traces.stream().map(some -> overlays(some, x, data)).toList();
    Stream<Layer> lines =
        overlays.stream().flatMap(List::stream).flatMap(one -> one.lines().stream());
    Extent y = data.with(lines.flatMap(line -> line.points().stream()).map(Xy::y));
    return IntStream.range(0, cells.size())
        .mapToObj(i -> panel(cells.get(i), traces.get(i), overlays.get(i), x, y))
        .toList();
  }

  /** Whether one range would squeeze all the others into a corner of a common axis. */
  private static boolean dwarfs(List<Extent> ranges, int index) {
    Extent rest = Extent.empty(true, Extent.Ruling.VALUES);
    for (int i = 0; i < ranges.size(); i++) {
      rest = i == index ? rest : rest.with(ranges.get(i));
    }
    return !rest.isEmpty()
        && rest.with(ranges.get(index)).span() > Math.max(DECADES, 2.5 * rest.span());
  }

  private Axes suitable(List<Trace> traces, List<Curve> shown) {
    Extent y = divisor.isEmpty() ? ordinate(traces, false) : ordinate(traces, false).with(1);
    double ratio = divisor.isEmpty() ? NARROW : NARROW_RATIOS;
    boolean narrow = !y.isEmpty() && y.low() > 0 && y.high() < ratio * y.low();
    boolean keepsSign = spec.statistic() == Statistic.MEAN || spec.statistic() == Statistic.MEDIAN;
    if (narrow || (keepsSign && shown.stream().anyMatch(Curve::signed))) {
      return Axes.LOG_X;
    }
    boolean ofSize = divisor.isEmpty() && spec.x().equals(Facets.SIZE);
    Stream<Curve> geometric =
        shown.stream().filter(curve -> Laws.geometric(curve, spec.statistic()));
    return ofSize && 3 * geometric.count() >= shown.size() ? Axes.SEMI_LOG : Axes.LOG_LOG;
  }

  private static Stream<Stop> stops(List<Trace> traces) {
    return traces.stream().flatMap(trace -> trace.stops().stream());
  }

  private static Extent ordinate(List<Trace> traces, boolean log) {
    Extent y = Extent.empty(log, Extent.Ruling.VALUES);
    for (Stop stop : stops(traces).toList()) {
      boolean banded = y.admits(stop.y()) && stop.low() <= stop.high();
      y = banded ? y.with(stop.y()).with(stop.low()).with(stop.high()) : y.with(stop.y());
    }
    return y;
  }

  private Trace trace(Member member) {
    Item first = member.items().get(0);
    List<Stop> stops = new ArrayList<>();
    for (Item item : member.items()) {
      for (Curve.Point point : points(item).toList()) {
        List<Double> places = abscissa.places().apply(new Item(item.name(), point.n()));
        places.forEach(x -> stops.add(Stop.of(x, point, spec)));
      }
    }
    // A whole series runs by its sizes, even where its times do not rise with them.
    if (first.n() > 0) {
      stops.sort(Comparator.comparingDouble(Stop::x));
    }
    Object source = spec.x().equals(Facets.SIZE) ? first.kind() : member;
    return new Trace(member.name(), styles.apply(member), stops, laws.of(first.name()), source);
  }

  private List<Overlay> overlays(List<Trace> traces, Extent x, Extent y) {
    List<Overlay> overlays = new ArrayList<>();
    spec.references().forEach(curve -> overlays.add(Overlay.reference(curve, traces, x, y)));
    for (int i = 0; i < spec.slopes().size(); i++) {
      overlays.add(Overlay.guide(spec, i, traces, x, y));
    }
    divisor.ifPresent(entry -> overlays.add(Overlay.unity(entry, x)));
    overlays.removeIf(overlay -> overlay.lines().isEmpty());
    return overlays;
  }

  private Panel panel(Cell cell, List<Trace> traces, List<Overlay> overlays, Extent x, Extent y) {
    List<Layer> layers = new ArrayList<>();
    traces.forEach(trace -> layers.addAll(trace.bands(x, y, traces.size())));
    traces.forEach(trace -> layers.addAll(trace.lines(x, y)));
    overlays.forEach(overlay -> layers.addAll(overlay.lines()));
    List<Panel.Datum> data = new ArrayList<>();
    // A figure outlives its report, so it must not hold on to these panels.
    Curves shown = spec;
    for (int i = 0; i < traces.size(); i++) {
      Trace trace = traces.get(i);
      layers.add(trace.markers(x, y, traces, i));
      for (Stop stop : trace.stops()) {
        data.add(new Panel.Datum(trace.name(), stop.at(), () -> stop.numbers(shown)));
      }
    }
    Flags flags = Flags.of(traces, x, y);
    layers.addAll(flags.inPlace());
    layers.removeIf(layer -> layer.points().isEmpty());
    List<Entry> series =
        traces.stream().map(Trace::entry).filter(entry -> !entry.text().isEmpty()).toList();
    List<Entry> notes = new ArrayList<>(Lists.transform(overlays, Overlay::entry));
    flags.used().forEach(flag -> notes.add(flag.entry()));
    laws.remark().ifPresent(remark -> notes.add(Entry.remark(remark)));
    Text over = divisor.map(by -> formula(" / @", by.name())).orElse(Text.EMPTY);
    Text up = yLabel.isEmpty() ? quantity(cell.firstItems()).plus(over) : Text.of(yLabel);
    List<Panel.Stray> strays = flags.strays();
    return new Panel(
        cell.place(), cell.title(), xLabel, up, x, y, false, layers, strays, series, notes, data);
  }

  private Text quantity(Stream<Item> some) {
    String statistic =
        spec.statistic() == Statistic.SD
            ? "standard deviation of"
            : FigureSpec.word(spec.statistic()).replace('-', ' ');
    List<Text> metrics = some.map(item -> vocabulary.word(item, Facets.METRIC)).distinct().toList();
    return formula("@ @", statistic, Text.join(", ", metrics));
  }

  @Override
  public Text caption() {
    String whose =
        spec.rival().isPresent() ? "that of " : spec.relativeTo().equals("expected") ? "the " : "";
    Text divided =
        divisor.map(by -> formula(", divided by @@,", whose, by.name())).orElse(Text.EMPTY);
    Text against = formula(spec.x().equals(Facets.SIZE) ? "the @" : "@", abscissa.label());
    Text sizes =
        items.stream().anyMatch(item -> item.n() > 0)
            ? formula(", at @", captions.sizes())
            : Text.EMPTY;
    Text what = formula("The @@ against @@.", quantity(items.stream()), divided, against, sizes);
    return captions.of(what, Captions.marks(spec, items.stream().flatMap(this::points).toList()));
  }
}
