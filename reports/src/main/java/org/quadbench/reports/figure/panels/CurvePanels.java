package org.quadbench.reports.figure.panels;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quadbench.report.Curve;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Axes;
import org.quadbench.report.FigureSpec.Curves;
import org.quadbench.report.FigureSpec.Fit;
import org.quadbench.report.FigureSpec.Statistic;
import org.quadbench.report.Report;
import org.quadbench.report.SeriesName;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Arrangement.Cell;
import org.quadbench.reports.figure.panels.Arrangement.Member;
import org.quadbench.reports.figure.panels.Layer.Xy;
import org.quadbench.reports.figure.panels.Trace.Stop;
import org.quadbench.reports.figure.style.Style;
import org.quadbench.reports.naming.Item;
import org.quadbench.reports.naming.Naming;
import org.quadbench.statistics.Rates;

/** The panels of a figure of curves. */
public final class CurvePanels implements Panels {
  /** Values within a narrower ratio would leave most of a logarithmic axis empty. */
  private static final double NARROW = 3;

  /** Neighbours share a y axis of up to this many decades, however unlike they are. */
  private static final double DECADES = 12;

  private final Curves spec;
  private final String yLabel;
  private final Map<SeriesName, Curve> curves = new LinkedHashMap<>();
  private final Abscissa abscissa;
  private final Arrangement arrangement;
  private final Function<Member, Style> styles;
  private final Naming scales;

  public CurvePanels(Report report, FigureSpec figure, Styles styles) {
    spec = figure.curves();
    yLabel = figure.page().ylabel();
    List<Item> items = new ArrayList<>();
    for (Curve curve : report.curves()) {
      if (figure.shows(curve.name()) && curves.putIfAbsent(curve.name(), curve) == null) {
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
          default -> new ParameterAbscissa(spec.x(), spec.axes(), items, this::curve);
        };
    List<String> along = figure.sizes().isEmpty() ? List.of() : List.of(spec.x());
    arrangement = new Arrangement(items, figure.split(), along, true);
    this.styles = styles.of(arrangement);
    scales = new Naming(items, List.of(Facets.KERNEL, Facets.METRIC));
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
    List<List<Overlay>> theories = traces.stream().map(some -> theories(some, x, data)).toList();
    Extent y = data;
    for (Overlay theory : theories.stream().flatMap(List::stream).toList()) {
      for (Layer line : theory.lines()) {
        for (Xy point : line.points()) {
          y = y.with(point.y());
        }
      }
    }
    List<Panel> panels = new ArrayList<>();
    for (int i = 0; i < cells.size(); i++) {
      panels.add(panel(cells.get(i), traces.get(i), theories.get(i), x, y, group));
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
        shown.stream().anyMatch(Curve::signed) && spec.statistic() != Statistic.GEOMETRIC_MEAN;
    if (signed || (y.low() > 0 && y.low() <= y.high() && y.high() < NARROW * y.low())) {
      return Axes.LOG_X;
    }
    List<Curve.Rate> rates = shown.stream().flatMap(curve -> curve.rate().stream()).toList();
    long geometric = rates.stream().filter(Curve.Rate::geometric).count();
    return spec.x().equals(Facets.SIZE) && geometric > 0 && 3 * geometric >= rates.size()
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
        rate(curve(first.name())).filter(CurvePanels::telling),
        abscissa.level(first),
        source(first));
  }

  /** A legend has no room for the interval, so it leaves out a loose fit to a few close sizes. */
  private static boolean telling(Curve.Rate rate) {
    return 2L * rate.to() >= 3L * rate.from() || !(rate.high() - rate.low() > 1);
  }

  private Optional<Curve.Rate> rate(Curve curve) {
    Fit fit = spec.fit();
    if (!spec.x().equals(Facets.SIZE) || fit.equals(Fit.NONE)) {
      return Optional.empty();
    }
    boolean geometric = curve.rate().map(Curve.Rate::geometric).orElse(false);
    if (!fit.equals(Fit.AUTO)) {
      return Rates.fit(curve.points(), spec.statistic()::of, geometric, fit.from(), fit.to());
    }
    return spec.statistic() == Statistic.MEAN
        ? curve.rate()
        : Rates.fit(curve.points(), spec.statistic()::of, geometric);
  }

  private List<Overlay> theories(List<Trace> traces, Extent x, Extent y) {
    List<Overlay> theories = new ArrayList<>();
    spec.references()
        .forEach(reference -> theories.add(Overlay.reference(reference, traces, x, y)));
    for (int i = 0; i < spec.slopes().size(); i++) {
      theories.add(Overlay.guide(spec.slopes().get(i), i, traces, x, y));
    }
    theories.removeIf(theory -> theory.lines().isEmpty());
    return theories;
  }

  private Panel panel(
      Cell cell, List<Trace> traces, List<Overlay> theories, Extent x, Extent y, int group) {
    List<Layer> layers = new ArrayList<>();
    traces.forEach(trace -> layers.addAll(trace.bands(x, y, traces.size())));
    traces.forEach(trace -> layers.addAll(trace.lines(x, y)));
    for (int i = 0; i < traces.size(); i++) {
      layers.add(traces.get(i).markers(x, y, traces, i));
    }
    theories.forEach(theory -> layers.addAll(theory.lines()));
    Flags flags = new Flags(traces, x, y);
    layers.addAll(flags.inPlace());
    layers.removeIf(layer -> layer.points().isEmpty());
    return new Panel(
        cell.title(),
        abscissa.label(),
        yLabel(cell),
        x,
        y,
        group,
        false,
        layers,
        flags.strays(),
        traces.stream().map(Trace::entry).filter(entry -> !entry.text().isEmpty()).toList(),
        Stream.concat(theories.stream().map(Overlay::entry), flags.entries().stream()).toList());
  }

  private Text yLabel(Cell cell) {
    List<Text> metrics =
        cell.members().stream()
            .map(member -> member.items().get(0).name().metric())
            .distinct()
            .map(Naming::metric)
            .toList();
    return yLabel.isEmpty()
        ? Text.of(statistic() + " ").plus(Text.join(", ", metrics))
        : Text.of(yLabel);
  }

  private String statistic() {
    return spec.statistic().name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  @Override
  public String caption() {
    String band =
        switch (spec.band()) {
          case QUANTILES -> " Bands run from the 10% to the 90% quantile.";
          case INTERVAL -> " Bands are 95% intervals for the mean.";
          case NONE -> "";
        };
    String sizes =
        arrangement.series().values().stream()
            .flatMap(List::stream)
            .map(Item::n)
            .filter(n -> n > 0)
            .distinct()
            .map(Object::toString)
            .collect(Collectors.joining(", "));
    return "The "
        + statistic()
        + " over the trials"
        + (sizes.isEmpty() ? "." : " at N = " + sizes + ".")
        + band;
  }
}
