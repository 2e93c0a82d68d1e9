package org.quadbench.reports.figure.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.layout.Scale.Tick;
import org.quadbench.reports.figure.panels.Extent;
import org.quadbench.reports.figure.panels.Extent.Ruling;

/**
 * Chooses the densest round ticks whose labels stay apart.
 *
 * @param start the least distance of a tick along the axis
 * @param end the greatest
 */
record Ticks(Scale axis, boolean horizontal, double start, double end) {
  /** How far a label may reach beyond the end of a horizontal axis. */
  static final double OVERHANG = 4;

  private static final double SIZE = Scale.LABELS.size();

  /** The axis with its ticks. */
  Scale rule(Extent extent) {
    Ruling ruling = extent.ruling();
    List<Tick> ticks =
        switch (ruling) {
          case NONE -> List.of();
          case NAMES -> names(extent.names());
          case VALUES -> best(axis.log() ? powersOfTen() : evenSteps(0), axis.log());
          case WHOLE_NUMBERS, POWERS_OF_TWO ->
              best(axis.log() ? counts(ruling) : evenSteps(1), false);
        };
    boolean decimal = axis.log() && ruling != Ruling.POWERS_OF_TWO;
    return new Scale(axis.axis(), axis.length(), ticks, decimal ? minor(ticks) : List.of());
  }

  /** The first of the choices that has the greatest merit, labelled as powers of ten or plainly. */
  private List<Tick> best(Stream<DoubleStream> choices, boolean powers) {
    return choices
        .map(
            values ->
                values.filter(value -> within(value, 0)).mapToObj(value -> tick(value, powers)))
        .map(ticks -> ticks.filter(this::labelWithin).toList())
        .filter(ticks -> apart(ticks, 0))
        .max(Comparator.comparingInt(this::merit))
        .orElse(List.of());
  }

  /**
   * Three ticks with air between their labels are enough. Then come two such, two without air, and
   * one.
   */
  private int merit(List<Tick> ticks) {
    return ticks.size() > 1 && apart(ticks, 6)
        ? Math.min(4, ticks.size() + 1)
        : Math.min(2, ticks.size());
  }

  private static Tick tick(double value, boolean power) {
    int exponent = (int) Math.round(StrictMath.log10(value));
    return new Tick(value, List.of(power ? Numerals.powerOfTen(exponent) : Numerals.of(value, 12)));
  }

  private boolean labelWithin(Tick tick) {
    return !horizontal || within(tick.value(), tick.width() / 2 - OVERHANG);
  }

  private boolean within(double value, double margin) {
    double distance = axis.distance(value);
    return distance >= start + margin && distance <= end - margin;
  }

  private boolean apart(List<Tick> ticks, double air) {
    for (int i = 1; i < ticks.size(); i++) {
      Tick before = ticks.get(i - 1);
      Tick after = ticks.get(i);
      double need = horizontal ? (before.width() + after.width()) / 2 + 3 : SIZE + 2;
      if (axis.distance(after.value()) - axis.distance(before.value()) < need + air) {
        return false;
      }
    }
    return true;
  }

  private static int decade(double value) {
    return (int) Math.floor(StrictMath.log10(value));
  }

  private static double decimal(long digits, int exponent) {
    return Double.parseDouble(digits + "e" + exponent);
  }

  /** These multiples of the powers of ten whose exponents the step divides. */
  private DoubleStream decades(int step, int... multiples) {
    return IntStream.rangeClosed(decade(axis.low()), decade(axis.high()))
        .filter(k -> k % step == 0)
        .boxed()
        .flatMapToDouble(k -> IntStream.of(multiples).mapToDouble(m -> decimal(m, k)));
  }

  private Stream<DoubleStream> powersOfTen() {
    return Stream.of(1, 2, 3, 4, 5, 10, 20, 25, 50, 100, 200).map(step -> decades(step, 1));
  }

  /** Whole numbers on a logarithmic axis. */
  private Stream<DoubleStream> counts(Ruling ruling) {
    List<DoubleStream> choices = new ArrayList<>();
    double last = Math.scalb(1.0, Math.getExponent(axis.high()));
    for (int ratio : ruling == Ruling.POWERS_OF_TWO ? List.of(2, 4, 8, 16) : List.<Integer>of()) {
      choices.add(DoubleStream.iterate(last, x -> x >= 1, x -> x / ratio).sorted());
    }
    choices.addAll(List.of(decades(1, 1, 2, 5), decades(1, 1, 3), decades(1, 1), decades(2, 1)));
    return Stream.concat(
            choices.stream(), axis.high() < 10 * axis.low() ? evenSteps(1) : Stream.of())
        .map(values -> values.filter(x -> x >= 1));
  }

  /** Multiples of 1, 2 or 5 times a power of ten, at most about ten of them. */
  private Stream<DoubleStream> evenSteps(double leastStep) {
    double span = (axis.high() - axis.low()) * (end - start) / axis.length();
    double least = Math.max(leastStep, span * Math.max(0.09, Math.min(0.16, 20 / axis.length())));
    return IntStream.rangeClosed(decade(least), decade(least) + 2)
        .boxed()
        .flatMap(
            k -> Stream.of(1, 2, 5).filter(m -> decimal(m, k) >= least).map(m -> multiples(m, k)));
  }

  /** The multiples of m·10^k on the axis. */
  private DoubleStream multiples(int m, int k) {
    long first = (long) Math.ceil(axis.low() / decimal(m, k));
    long last = (long) Math.floor(axis.high() / decimal(m, k));
    return LongStream.rangeClosed(first, last).mapToDouble(i -> decimal(i * m, k));
  }

  private List<Tick> names(List<Text> names) {
    double slot = axis.distance(1) - axis.distance(0);
    double widest = Math.min(Text.width(names, SIZE) + 3, 30);
    int step = (int) Math.ceil(widest / slot);
    List<Tick> ticks = new ArrayList<>();
    for (int i = step / 2; i + (step - 1) / 2 < names.size(); i += step) {
      ticks.add(new Tick(i, names.get(i).wrap(step * slot - 3, SIZE)));
    }
    return ticks;
  }

  /** The multiples within each decade where there is room, else the decades where there is. */
  private List<Double> minor(List<Tick> ticks) {
    double decade = axis.length() / (StrictMath.log10(axis.high()) - StrictMath.log10(axis.low()));
    return decades(1, IntStream.rangeClosed(1, decade >= 28 ? 9 : decade >= 3 ? 1 : 0).toArray())
        .filter(
            value -> within(value, 0) && ticks.stream().noneMatch(tick -> tick.value() == value))
        .boxed()
        .toList();
  }
}
