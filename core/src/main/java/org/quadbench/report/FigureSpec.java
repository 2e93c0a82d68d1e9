package org.quadbench.report;

import com.google.common.base.Strings;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/**
 * One entry of a suite's {@code figures}. It is plain data, which reads back from JSON as it is.
 *
 * @param name safe as a file name
 * @param filter a series is shown if it passes every condition
 * @param sizes the N of a figure of nodes or against a parameter; otherwise empty
 */
public record FigureSpec(
    String name,
    Content content,
    List<Condition> filter,
    List<Integer> sizes,
    Split split,
    Curves curves,
    Page page) {

  /** The figure of one metric in a suite without {@code figures}. */
  public static FigureSpec of(String metric) {
    return new FigureSpec(
        metric,
        Content.CURVES,
        List.of(new Condition(Facets.METRIC, List.of(metric))),
        List.of(),
        new Split(List.of(), List.of(), List.of()),
        Curves.DEFAULT,
        Page.DEFAULT);
  }

  /** A constant such as GEOMETRIC_MEAN as a suite writes it: geometric-mean. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Whether the series passes the filter. */
  public boolean shows(SeriesName series) {
    return filter.stream().allMatch(condition -> condition.holds(series));
  }

  /** Whether the figure needs the {@link Report.NodeSet} of this series with n nodes. */
  public boolean needsNodes(SeriesName series, int n) {
    return content == Content.NODES && sizes.contains(n) && shows(series);
  }

  /** What the panels show. */
  public enum Content {
    CURVES,
    NODES
  }

  /** A facet, and the values that it may have. */
  public record Condition(String facet, List<String> values) {
    /** Whether the series has one of the values. */
    public boolean holds(SeriesName series) {
      String actual = Facets.value(series, facet);
      return values.stream().anyMatch(value -> Facets.same(value, actual));
    }
  }

  /** The {@link Facets} that set rows of panels, columns of panels and curves apart. */
  public record Split(List<String> rows, List<String> columns, List<String> series) {}

  /**
   * How curves are drawn.
   *
   * @param x {@link Facets#SIZE}, {@link #SECONDS} or a parameter
   * @param slopes the powers of x to draw as guides
   * @param relativeTo what the values are divided by: a {@link Reference}'s word, a method's label,
   *     or nothing
   */
  public record Curves(
      Statistic statistic,
      Band band,
      String x,
      Axes axes,
      Fit fit,
      List<Reference> references,
      List<Double> slopes,
      String relativeTo) {
    /** The metric that can serve as x. */
    public static final String SECONDS = "seconds";

    /** Means against N, with quantile bands and rates. */
    public static final Curves DEFAULT =
        new Curves(
            Statistic.MEAN,
            Band.QUANTILES,
            Facets.SIZE,
            Axes.AUTO,
            Fit.AUTO,
            List.of(),
            List.of(),
            "");

    /** Stores of format 1 have no {@code relativeTo}. */
    public Curves {
      relativeTo = Strings.nullToEmpty(relativeTo);
    }

    /** The same with another statistic. An interval is the mean's, and a deviation has no band. */
    public Curves showing(Statistic other) {
      Band around = other == Statistic.SD || band == Band.NONE ? Band.NONE : Band.QUANTILES;
      return other == statistic
          ? this
          : new Curves(other, around, x, axes, fit, references, slopes, relativeTo);
    }

    /** The curve from theory that the values are divided by, if any. */
    public Optional<Reference> divisor() {
      return Arrays.stream(Reference.values())
          .filter(reference -> word(reference).equals(relativeTo))
          .findFirst();
    }

    /** The label of the method that the values are divided by, if any. */
    public Optional<String> rival() {
      return Optional.of(relativeTo).filter(label -> !label.isEmpty() && divisor().isEmpty());
    }
  }

  /** What a curve shows of the trials at each size. */
  public enum Statistic {
    MEAN,
    MEDIAN,
    GEOMETRIC_MEAN,
    /** The standard deviation of the values. */
    SD;

    /** Its value at a point. */
    public double of(Curve.Point point) {
      return switch (this) {
        case MEAN -> point.mean();
        case MEDIAN -> point.median();
        case GEOMETRIC_MEAN -> point.geometricMean();
        case SD -> point.sd();
      };
    }
  }

  /** What is shaded around a curve. */
  public enum Band {
    QUANTILES,
    INTERVAL,
    NONE
  }

  /** Which axes are logarithmic: both, y alone, x alone or neither. */
  public enum Axes {
    AUTO,
    LOG_LOG,
    SEMI_LOG,
    LOG_X,
    LINEAR
  }

  /** The sizes over which the legend's rates are fitted. */
  public record Fit(int from, int to) {
    /** The window of {@code rates.csv}. */
    public static final Fit AUTO = new Fit(0, 0);

    /** No rates. */
    public static final Fit NONE = new Fit(0, -1);
  }

  /** A curve from theory. */
  public enum Reference {
    TAIL,
    NEXT_EIGENVALUE,
    EXPECTED;

    /** Its value at a point; NaN where theory has none. */
    public double of(Curve.Point point) {
      return switch (this) {
        case TAIL -> point.tail();
        case NEXT_EIGENVALUE -> point.nextEigenvalue();
        case EXPECTED -> point.expected();
      };
    }
  }

  /**
   * The printed form. Lengths are in points, 72 to the inch.
   *
   * @param height 0 to follow from the panels
   * @param ylabel empty to follow from the statistic and the metric
   * @param xlabel empty to follow from x
   * @param title empty for none
   * @param fontSize of titles and the labels of axes; ticks, legends and lines keep in proportion
   */
  public record Page(
      double width,
      double height,
      Legend legend,
      String ylabel,
      String xlabel,
      String title,
      double fontSize,
      List<Alias> names) {
    /** The font size of a figure in a paper. */
    public static final double FONT_SIZE = 8;

    /** The text width of a NeurIPS paper. */
    public static final Page DEFAULT =
        new Page(5.5 * 72, 0, Legend.AUTO, "", "", "", FONT_SIZE, List.of());

    /** Stores of format 1 have only the first four. */
    public Page {
      xlabel = Strings.nullToEmpty(xlabel);
      title = Strings.nullToEmpty(title);
      fontSize = fontSize > 0 ? fontSize : FONT_SIZE;
      names = Objects.requireNonNullElse(names, List.of());
    }

    /** The factor by which text and lines are larger than by default. */
    public double zoom() {
      return fontSize / FONT_SIZE;
    }
  }

  /** The text that is shown for one value of a facet. */
  public record Alias(String facet, String value, String text) {}

  /** Where the legend goes. */
  public enum Legend {
    AUTO,
    INSIDE,
    BELOW,
    ABOVE,
    RIGHT,
    NONE,
    TOP_LEFT,
    TOP_RIGHT,
    BOTTOM_LEFT,
    BOTTOM_RIGHT,
    /** In a file of its own, NAME-legend. */
    SEPARATE
  }
}
