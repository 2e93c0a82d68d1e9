package org.quadbench.reports.figure.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.layout.Scale.Tick;
import org.quadbench.reports.figure.panels.Extent;

/** Chooses the densest round ticks whose labels stay apart. */
final class Ticks {
  /** How far a label may reach beyond the end of a horizontal axis. */
  static final double OVERHANG = 4;

  private static final int[] DECADES = {1, 2, 3, 4, 5, 10, 20, 25, 50, 100, 200};
  private static final int[] ROUND = {1, 2, 5};

  private final Scale axis;
  private final boolean horizontal;
  private final double start;
  private final double end;

  /** Ticks keep between two distances along the axis. */
  Ticks(Scale axis, boolean horizontal, double start, double end) {
    this.start = start;
    this.end = end;
    this.axis = axis;
    this.horizontal = horizontal;
  }

  Scale rule(Extent extent) {
    List<List<Tick>> choices =
        switch (extent.ruling()) {
          case NONE -> List.of();
          case NAMES -> List.of(names(extent.names()));
          case VALUES -> axis.log() ? powersOfTen() : evenSteps(0);
          case WHOLE_NUMBERS, POWERS_OF_TWO -> axis.log() ? counts(extent.ruling()) : evenSteps(1);
        };
    List<List<Tick>> legible =
        choices.stream()
            .map(
                ticks ->
                    extent.ruling() == Extent.Ruling.NAMES
                        ? ticks
                        : ticks.stream().filter(this::inside).toList())
            .filter(
                ticks ->
                    !ticks.isEmpty() && (extent.ruling() == Extent.Ruling.NAMES || apart(ticks, 0)))
            .toList();
    List<Tick> ticks =
        Stream.<Predicate<List<Tick>>>of(
                some -> some.size() > 2 && apart(some, 6),
                some -> some.size() > 1 && apart(some, 6),
                some -> some.size() > 1,
                some -> true)
            .flatMap(wish -> legible.stream().filter(wish))
            .findFirst()
            .orElse(List.of());
    boolean decimal = axis.log() && extent.ruling() != Extent.Ruling.POWERS_OF_TWO;
    return new Scale(axis.axis(), axis.length(), ticks, decimal ? minor(ticks) : List.of());
  }

  private boolean inside(Tick tick) {
    double reach = horizontal ? Math.max(0, tick.width() / 2 - OVERHANG) : 0;
    double distance = axis.distance(tick.value());
    return distance >= start + reach && distance <= end - reach;
  }

  private boolean apart(List<Tick> ticks, double air) {
    for (int i = 1; i < ticks.size(); i++) {
      Tick before = ticks.get(i - 1);
      Tick after = ticks.get(i);
      double need = horizontal ? (before.width() + after.width()) / 2 + 3 : Scale.SIZE + 2;
      if (axis.distance(after.value()) - axis.distance(before.value()) < need + air) {
        return false;
      }
    }
    return true;
  }

  private int firstDecade() {
    return (int) Math.floor(StrictMath.log10(axis.low()));
  }

  private int lastDecade() {
    return (int) Math.floor(StrictMath.log10(axis.high()));
  }

  private static double decimal(long digits, int exponent) {
    return Double.parseDouble(digits + "e" + exponent);
  }

  private List<List<Tick>> powersOfTen() {
    List<List<Tick>> choices = new ArrayList<>();
    for (int step : DECADES) {
      List<Tick> ticks = new ArrayList<>();
      for (int k = Math.floorDiv(firstDecade(), step) * step; k <= lastDecade(); k += step) {
        ticks.add(new Tick(decimal(1, k), List.of(Numerals.powerOfTen(k))));
      }
      choices.add(ticks);
    }
    return choices;
  }

  private List<List<Tick>> counts(Extent.Ruling ruling) {
    List<List<Tick>> choices = new ArrayList<>();
    if (ruling == Extent.Ruling.POWERS_OF_TWO) {
      int last = (int) Math.floor(StrictMath.log(axis.high()) / StrictMath.log(2));
      for (int step = 1; step <= 4; step++) {
        List<Tick> ticks = new ArrayList<>();
        for (int k = last % step; k <= last; k += step) {
          ticks.add(plain(Math.scalb(1.0, k)));
        }
        choices.add(ticks);
      }
    }
    for (int[] multiples : new int[][] {ROUND, {1, 3}, {1}}) {
      List<Tick> ticks = new ArrayList<>();
      for (int k = 0; k <= lastDecade(); k++) {
        for (int multiple : multiples) {
          ticks.add(plain(decimal(multiple, k)));
        }
      }
      choices.add(ticks);
    }
    choices.add(
        IntStream.rangeClosed(0, lastDecade() / 2)
            .mapToObj(k -> plain(decimal(1, 2 * k)))
            .toList());
    if (axis.high() < 10 * axis.low()) {
      choices.addAll(evenSteps(1));
    }
    return choices;
  }

  /** Multiples of 1, 2 or 5 times a power of ten, at most about ten of them. */
  private List<List<Tick>> evenSteps(double leastStep) {
    double span = axis.high() - axis.low();
    double least =
        Math.max(
            leastStep,
            span
                * Math.max(0.09, Math.min(0.16, 20 / axis.length()))
                * (end - start)
                / axis.length());
    int first = (int) Math.floor(StrictMath.log10(least));
    List<List<Tick>> choices = new ArrayList<>();
    for (int k = first; k <= first + 2; k++) {
      for (int multiple : ROUND) {
        double step = decimal(multiple, k);
        List<Tick> ticks = new ArrayList<>();
        for (long i = (long) Math.ceil(axis.low() / step);
            step >= least && i <= axis.high() / step;
            i++) {
          ticks.add(plain(decimal(i * multiple, k)));
        }
        choices.add(ticks);
      }
    }
    return choices;
  }

  private static Tick plain(double value) {
    return new Tick(value, List.of(Numerals.of(value, 12)));
  }

  private List<Tick> names(List<Text> names) {
    double slot = axis.distance(1) - axis.distance(0);
    double widest = Math.min(Text.width(names, Scale.SIZE) + 3, 30);
    int step = (int) Math.ceil(widest / slot);
    List<Tick> ticks = new ArrayList<>();
    for (int i = step / 2; i + (step - 1) / 2 < names.size(); i += step) {
      ticks.add(new Tick(i, names.get(i).wrap(step * slot - 3, Scale.SIZE)));
    }
    return ticks;
  }

  /** The multiples within each decade where there is room, else the decades where there is. */
  private List<Double> minor(List<Tick> ticks) {
    double decade = axis.length() / (StrictMath.log10(axis.high()) - StrictMath.log10(axis.low()));
    List<Double> minor = new ArrayList<>();
    for (int k = firstDecade(); k <= lastDecade() && decade >= 3; k++) {
      for (int multiple = 1; multiple <= (decade >= 28 ? 9 : 1); multiple++) {
        double value = decimal(multiple, k);
        double distance = axis.distance(value);
        if (distance >= start
            && distance <= end
            && ticks.stream().noneMatch(tick -> tick.value() == value)) {
          minor.add(value);
        }
      }
    }
    return minor;
  }
}
