package org.quadbench.reports.figure.panels;

import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.quadbench.report.Curve;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Axes;
import org.quadbench.report.FigureSpec.Curves;
import org.quadbench.report.FigureSpec.Page;
import org.quadbench.report.FigureSpec.Statistic;
import org.quadbench.report.Report;
import org.quadbench.report.SeriesName;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Arrangement.Cell;
import org.quadbench.reports.figure.panels.Arrangement.Member;
import org.quadbench.reports.figure.panels.Layer.Xy;
import org.quadbench.reports.figure.panels.Trace.Stop;
import org.quadbench.reports.figure.style.Entry;
import org.quadbench.reports.figure.style.Style;
import org.quadbench.reports.naming.Item;
import org.quadbench.reports.naming.Naming;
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
  private final Page page;
  private final Vocabulary vocabulary;
  private final Map<SeriesName, Curve> curves = new LinkedHashMap<>();
  private final List<Item> items = new ArrayList<>();
  private final Abscissa abscissa;
  private final Arrangement arrangement;
  private final Function<Member, Style> styles;
  private final Naming scales;
  private final Laws laws;

  /** What the values are divided by, or nothing. */
  private final Text divisor;

  CurvePanels(Report report, FigureSpec figure, Styles styles, Vocabulary vocabulary) {
    spec = figure.curves();
    page = figure.page();
    this.vocabulary = vocabulary;
    List<Curve> shown =
        report.curves().stream().filter(curve -> figure.shows(curve.name())).toList();
    for (Curve curve : spec.relativeTo().isEmpty() ? shown : Ratios.of(shown, spec)) {
      if (curves.putIfAbsent(curve.name(), curve) == null) {
        if (figure.sizes().isEmpty()) {
          items.add(new Item(curve.name(), 0));
        }
        curve.points().stream()
            .filter(point -> figure.sizes().contains(point.n()))
            .forEach(point -> items.add(new Item(curve.name(), point.n())));
      }
    }
    abscissa =
        switch (spec.x()) {
          case Facets.SIZE -> Abscissa.sizes(this::curve);
          case Curves.SECONDS -> Abscissa.seconds(report, this::curve);
          default -> new ParameterAbscissa(spec.x(), spec.axes(), items, this::curve, vocabulary);
        };
    List<String> along = figure.sizes().isEmpty() ? List.of() : List.of(spec.x());
    arrangement = new Arrangement(items, figure.split(), along, true, vocabulary);
    this.styles = styles.of(arrangement);
    scales = new Naming(items, List.of(Facets.KERNEL, Facets.METRIC), vocabulary);
    laws = new Laws(curves.values(), spec);
    divisor =
        spec.divisor()
            .map(reference -> Overlay.entry(reference).name())
            .or(
                () ->
                    report.curves().stream()
                        .map(Curve::name)
                        .filter(name -> name.label().equals(spec.relativeTo()))
                        .findFirst()
                        .map(name -> vocabulary.word(new Item(name, 0), Facets.METHOD)))
            .orElse(Text.EMPTY);
  }

  private Curve curve(SeriesName name) {
    return Objects.requireNonNull(curves.get(name));
  }

  @Override
  public Arrangement arrangement() {
    return arrangement;
  }

  @Override
  public Object kinship(Cell cell) {
    return cell.members().stream().map(member -> source(member.items().get(0))).distinct().toList();
  }

  private List<String> source(Item item) {
    return scales.key(item, List.of(Facets.KERNEL, Facets.METRIC));
  }

  @Override
  public List<Panel> of(List<Cell> cells, int group) {
    List<List<Trace>> traces =
        cells.stream().map(cell -> cell.members().stream().map(this::trace).toList()).toList();
    List<Extent> ranges = traces.stream().map(some -> ordinate(some, true)).toList();
    for (int i = 0; i < cells.size(); i++) {
      if (dwarfs(ranges, i)) {
        List<Cell> rest = new ArrayList<>(cells);
        rest.remove(i);
        List<Panel> panels = new ArrayList<>(of(rest, group + 1));
        panels.addAll(i, of(List.of(cells.get(i)), group));
        return panels;
      }
    }
    List<Trace> all = traces.stream().flatMap(List::stream).toList();
    List<Curve> shown =
        cells.stream()
            .flatMap(cell -> cell.members().stream())
            .map(member -> curve(member.items().get(0).name()))
            .toList();
    Axes axes = spec.axes() == Axes.AUTO ? suitable(all, shown) : spec.axes();
    Extent x =
        abscissa.extent(
            all.stream().flatMap(trace -> trace.stops().stream()).map(Stop::x).toList(), axes);
    Extent data = ordinate(all, axes == Axes.LOG_LOG || axes == Axes.SEMI_LOG);
    List<List<Overlay>> overlays = traces.stream().map(some -> overlays(some, x, data)).toList();
    Extent y = data;
    for (Overlay overlay : overlays.stream().flatMap(List::stream).toList()) {
      for (Layer line : overlay.lines()) {
        for (Xy point : line.points()) {
          y = y.with(point.y());
        }
      }
    }
    List<Panel> panels = new ArrayList<>();
    for (int i = 0; i < cells.size(); i++) {
      panels.add(panel(cells.get(i), traces.get(i), overlays.get(i), x, y, group));
    }
    return panels;
  }

  /** Whether one range would squeeze all the others into a corner of a common axis. */
  private static boolean dwarfs(List<Extent> ranges, int index) {
    Extent rest = Extent.empty(true, Extent.Ruling.VALUES);
    for (int i = 0; i < ranges.size(); i++) {
      rest = i == index ? rest : rest.with(ranges.get(i));
    }
    return rest.low() <= rest.high()
        && rest.with(ranges.get(index)).span() > Math.max(DECADES, 2.5 * rest.span());
  }

  private Axes suitable(List<Trace> traces, List<Curve> shown) {
    Extent y = ordinate(traces, false);
    boolean signed =
        shown.stream().anyMatch(Curve::signed)
            && (spec.statistic() == Statistic.MEAN || spec.statistic() == Statistic.MEDIAN);
    y = divisor.isEmpty() ? y : y.with(1);
    if (signed
        || (y.low() > 0
            && y.low() <= y.high()
            && y.high() < (divisor.isEmpty() ? NARROW : NARROW_RATIOS) * y.low())) {
      return Axes.LOG_X;
    }
    long geometric =
        divisor.isEmpty()
            ? shown.stream().filter(curve -> Laws.geometric(curve, spec.statistic())).count()
            : 0;
    return spec.x().equals(Facets.SIZE) && geometric > 0 && 3 * geometric >= shown.size()
        ? Axes.SEMI_LOG
        : Axes.LOG_LOG;
  }

  private static Extent ordinate(List<Trace> traces, boolean log) {
    Extent y = Extent.empty(log, Extent.Ruling.VALUES);
    for (Trace trace : traces) {
      for (Stop stop : trace.stops()) {
        y = y.with(trace.y(stop));
        if (y.admits(trace.y(stop)) && trace.low(stop) <= trace.high(stop)) {
          y = y.with(trace.low(stop)).with(trace.high(stop));
        }
      }
    }
    return y;
  }

  private Trace trace(Member member) {
    Item first = member.items().get(0);
    return new Trace(
        member.name(),
        styles.apply(member),
        spec,
        abscissa.stops(member.items()),
        laws.of(first.name()),
        abscissa.level(first),
        source(first));
  }

  private List<Overlay> overlays(List<Trace> traces, Extent x, Extent y) {
    List<Overlay> overlays = new ArrayList<>();
    spec.references()
        .forEach(reference -> overlays.add(Overlay.reference(reference, traces, x, y)));
    for (int i = 0; i < spec.slopes().size(); i++) {
      overlays.add(Overlay.guide(spec.slopes().get(i), i, traces, x, y));
    }
    if (!divisor.isEmpty()) {
      overlays.add(Overlay.unity(divisor, x));
    }
    overlays.removeIf(overlay -> overlay.lines().isEmpty());
    return overlays;
  }

  private Panel panel(
      Cell cell, List<Trace> traces, List<Overlay> overlays, Extent x, Extent y, int group) {
    List<Layer> layers = new ArrayList<>();
    traces.forEach(trace -> layers.addAll(trace.bands(x, y, traces.size())));
    traces.forEach(trace -> layers.addAll(trace.lines(x, y)));
    for (int i = 0; i < traces.size(); i++) {
      layers.add(traces.get(i).markers(x, y, traces, i));
    }
    overlays.forEach(overlay -> layers.addAll(overlay.lines()));
    Flags flags = new Flags(traces, x, y);
    layers.addAll(flags.inPlace());
    layers.removeIf(layer -> layer.points().isEmpty());
    return new Panel(
        cell.title(),
        page.xlabel().isEmpty() ? abscissa.label() : Text.of(page.xlabel()),
        yLabel(cell),
        x,
        y,
        group,
        false,
        layers,
        flags.strays(),
        traces.stream().map(Trace::entry).filter(entry -> !entry.text().isEmpty()).toList(),
        Stream.of(
                overlays.stream().map(Overlay::entry),
                flags.entries().stream(),
                laws.remark().map(Entry::remark).stream())
            .flatMap(entries -> entries)
            .toList(),
        traces.stream()
            .flatMap(trace -> trace.stops().stream().map(stop -> datum(trace, stop)))
            .toList());
  }

  @Override
  public List<String> fields() {
    List<String> fields =
        new ArrayList<>(
            List.of("n", "repetitions", "established", "rounding", "unresolved", "failed"));
    Stream.of(
            "mean",
            "mean_low",
            "mean_high",
            "median",
            "q10",
            "q90",
            "geometric_mean",
            "sd",
            "expected")
        .forEach(field -> fields.add(divisor.isEmpty() ? field : field + "_ratio"));
    if (!spec.x().equals(Facets.SIZE)) {
      fields.add("x");
    }
    return fields;
  }

  private Panel.Datum datum(Trace trace, Stop stop) {
    Curve.Point p = stop.point();
    List<Double> values =
        Doubles.asList(
            p.n(),
            (double) p.repetitions(),
            (double) p.established(),
            (double) p.rounding(),
            (double) p.unresolved(),
            (double) p.failed(),
            p.mean(),
            p.meanLow(),
            p.meanHigh(),
            p.median(),
            p.q10(),
            p.q90(),
            p.geometricMean(),
            p.sd(),
            p.expected(),
            stop.x());
    return new Panel.Datum(
        trace.name(),
        new Xy(stop.x(), trace.y(stop)),
        values.subList(0, values.size() - (spec.x().equals(Facets.SIZE) ? 1 : 0)));
  }

  private Text yLabel(Cell cell) {
    Text quantity = quantity(cell.members().stream().map(member -> member.items().get(0)));
    return !page.ylabel().isEmpty()
        ? Text.of(page.ylabel())
        : divisor.isEmpty() ? quantity : quantity.plus(" / ").plus(divisor);
  }

  private Text quantity(Stream<Item> some) {
    String statistic =
        spec.statistic() == Statistic.SD
            ? "standard deviation of"
            : FigureSpec.word(spec.statistic()).replace('-', ' ');
    return Text.of(statistic + " ")
        .plus(
            Text.join(
                ", ", some.map(item -> vocabulary.word(item, Facets.METRIC)).distinct().toList()));
  }

  @Override
  public Text caption() {
    Captions captions = new Captions(items, vocabulary);
    List<Curve.Point> points =
        items.stream()
            .flatMap(
                item ->
                    curve(item.name()).points().stream()
                        .filter(point -> item.n() == 0 || item.n() == point.n()))
            .toList();
    Text what =
        Text.of("The ")
            .plus(quantity(items.stream()))
            .plus(
                divisor.isEmpty()
                    ? Text.EMPTY
                    : Text.of(
                            spec.rival().isPresent()
                                ? ", divided by that of "
                                : spec.relativeTo().equals("expected")
                                    ? ", divided by the "
                                    : ", divided by ")
                        .plus(divisor)
                        .plus(","))
            .plus(spec.x().equals(Facets.SIZE) ? " against the " : " against ")
            .plus(abscissa.label())
            .plus(
                items.stream().anyMatch(item -> item.n() > 0)
                    ? Text.of(", at ").plus(captions.sizes())
                    : Text.EMPTY)
            .plus(".");
    return Text.join(
        " ",
        List.of(
            what,
            captions.setting(),
            Captions.draws(points.stream()),
            Captions.marks(spec, points.stream().anyMatch(point -> point.repetitions() > 1))));
  }
}
