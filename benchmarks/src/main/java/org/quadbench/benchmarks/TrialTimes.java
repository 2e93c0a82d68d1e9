package org.quadbench.benchmarks;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.quadbench.Quadbench;
import org.quadbench.catalogue.Inputs;
import org.quadbench.engine.Draws;
import org.quadbench.numerics.Decimal;
import org.quadbench.numerics.loops.Simd;
import org.quadbench.plan.Series;
import org.quadbench.spi.Status;
import org.quadbench.suite.SuiteFile;
import org.quadbench.trial.Outcome;

/**
 * Times the trials of a suite's one series on one thread, once Java has compiled them: nodes,
 * weights and an established value. It prints a line for each size, with the median seconds of
 * three batches and the last value.
 *
 * <p>The arguments are the suite's text and a mode. With {@code kept} all trials share the plugins.
 * With {@code fresh} each has its own, so that a deterministic sampler cannot keep its result. With
 * {@code planning} the time to make those counts too, which is when files are read.
 */
public final class TrialTimes {
  private static final double BATCH_SECONDS = 0.15;
  private static final int MOST_WARM_UP_BATCHES = 22;

  private final Supplier<Series> plugins;
  private final boolean planning;
  private final int n;
  private int repetition;
  private double value;

  private TrialTimes(Supplier<Series> plugins, boolean planning, int n) {
    this.planning = planning;
    this.plugins = plugins;
    this.n = n;
  }

  public static void main(String[] arguments) {
    Quadbench quadbench = Quadbench.load(List.of());
    SuiteFile suite = new SuiteFile("case", "case", arguments[0], Inputs.in(Path.of("")));
    Supplier<Series> fresh = () -> quadbench.plan(suite, OptionalInt.empty()).series().get(0);
    Series kept = fresh.get();
    Simd.await();
    for (int n : kept.repetitions().keySet()) {
      TrialTimes trials =
          new TrialTimes(
              arguments[1].equals("kept") ? () -> kept : fresh, arguments[1].equals("planning"), n);
      double seconds = trials.measure();
      System.out.println(n + " " + Decimal.of(seconds) + " " + Decimal.of(trials.value));
    }
  }

  /** Warms up until the compiler has been nearly idle for three batches. */
  private double measure() {
    // The first trial may make what all the others share, such as a basis on data.
    trial(plugins.get());
    double[] last = new double[3];
    double spent = 0;
    for (int i = 0, quiet = 0;
        quiet < last.length && (i < last.length || spent < MOST_WARM_UP_BATCHES * BATCH_SECONDS);
        i++) {
      long compiled = compilerMilliseconds();
      double start = seconds();
      last[i % last.length] = batch();
      spent += seconds() - start;
      quiet = compilerMilliseconds() - compiled < 10 ? quiet + 1 : 0;
    }
    Arrays.sort(last);
    return last[1];
  }

  private double batch() {
    double spent = 0;
    int count = 0;
    for (int together = 1; spent < BATCH_SECONDS; together = Math.min(64, 2 * together)) {
      Series[] series = new Series[together];
      double start = seconds();
      Arrays.setAll(series, i -> plugins.get());
      start = planning ? start : seconds();
      for (Series one : series) {
        trial(one);
      }
      spent += seconds() - start;
      count += together;
    }
    return spent / count;
  }

  private void trial(Series series) {
    Draws draws = new Draws(1, series.sampler(), series.kernel().plugin().measure());
    Outcome outcome = series.evaluate(draws.trials(draws.nodes(n, planning ? 0 : repetition++), 0));
    if (outcome.status() != Status.OK) {
      throw new IllegalStateException("at N = " + n + " a trial gave " + outcome);
    }
    value = outcome.value();
  }

  /** This thread's processor time, and the time that it stood still for the garbage collector. */
  private static double seconds() {
    long collecting =
        ManagementFactory.getGarbageCollectorMXBeans().stream()
            .mapToLong(GarbageCollectorMXBean::getCollectionTime)
            .sum();
    return (double) ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9
        + (double) collecting / 1e3;
  }

  private static long compilerMilliseconds() {
    return ManagementFactory.getCompilationMXBean().getTotalCompilationTime();
  }
}
