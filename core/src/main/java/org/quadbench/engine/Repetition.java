package org.quadbench.engine;

import com.google.common.base.Ascii;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.quadbench.plan.Series;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Status;
import org.quadbench.spi.theory.Companion;
import org.quadbench.statistics.Observation;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.Trials;

/** One draw of nodes, with the companion draws that its series ask for. It lives on one thread. */
final class Repetition {
  /**
   * A set with a larger density is singular but for rounding, as when a row of a data set comes
   * twice, and has no weight. The sets past it that are not carry about 1e-8 of a mean.
   */
  private static final double SINGULAR = 1e16;

  private static final int LONGEST_CAUSE = 500;

  /** A companion set, and the weights 1/(1 + q) of the draw and of it. */
  private record Second(Trials trials, double originalWeight, double weight) {}

  private final Map<Companion, Second> seconds = new LinkedHashMap<>();
  private final Draws draws;
  private final int index;
  private final Nodes nodes;
  private final Trials trials;

  private Repetition(Draws draws, int n, int index) {
    this.draws = draws;
    this.index = index;
    long start = System.nanoTime();
    nodes = draws.nodes(n, index);
    trials = draws.trials(nodes, (double) (System.nanoTime() - start) / 1e9);
  }

  /**
   * Draws the nodes, and returns what computes a series' trial on them. If the sampler throws, all
   * fail.
   */
  static BiFunction<Series, Optional<Companion>, Observation> draw(Draws draws, int n, int index) {
    try {
      return new Repetition(draws, n, index)::observe;
    } catch (Exception | Error e) {
      return (series, companion) -> failed(index, Outcome.failed(e).cause());
    }
  }

  /** With a companion draw x′, the term in the mean is v(x)/(1 + q(x)) + v(x′)/(1 + q(x′)). */
  private Observation observe(Series series, Optional<Companion> companion) {
    Outcome own = series.evaluate(trials);
    if (own.status() == Status.FAILED) {
      return failed(index, own.cause());
    }
    if (companion.isEmpty()) {
      return new Observation(index, own.status(), own.value(), error(own));
    }
    Outcome other;
    try {
      Second second = seconds.computeIfAbsent(companion.get(), this::second);
      other = second.weight == 0 ? new Outcome(0, Status.OK, "") : series.evaluate(second.trials);
      if (other.status() != Status.FAILED) {
        double term = second.originalWeight * own.value() + second.weight * other.value();
        double error = second.originalWeight * error(own) + second.weight * error(other);
        return new Observation(index, own.status(), own.value(), error(own), term, error, "");
      }
    } catch (Exception | Error e) {
      other = Outcome.failed(e);
    }
    return failed(index, "in the companion draw, " + other.cause());
  }

  private static Observation failed(int index, String cause) {
    String brief = Ascii.truncate(cause, LONGEST_CAUSE, "...");
    return new Observation(index, Status.FAILED, Double.NaN, 0, Double.NaN, 0, brief);
  }

  /** Where no precision established a value, its error estimate is not established either. */
  private static double error(Outcome outcome) {
    return outcome.status() == Status.UNRESOLVED ? Double.POSITIVE_INFINITY : outcome.error();
  }

  private Second second(Companion companion) {
    Companion.Draw draw = companion.draw(nodes, draws.companionRng(nodes.size(), index));
    if (!(draw.atOriginal() >= 0 && draw.atCompanion() >= 0)) {
      throw new IllegalStateException("the density is negative or not a number");
    }
    return new Second(
        new Trials(draw.nodes(), 0),
        1 / (1 + draw.atOriginal()),
        draw.atCompanion() > SINGULAR ? 0 : 1 / (1 + draw.atCompanion()));
  }
}
