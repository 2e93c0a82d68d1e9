package org.quadbench.engine;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.quadbench.plan.Series;
import org.quadbench.results.Block;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Status;
import org.quadbench.spi.theory.Companion;
import org.quadbench.statistics.Reading;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.Trial;

/** One draw of nodes, with the companion draws that its series ask for. It lives on one thread. */
final class Repetition {
  /**
   * A set with a larger density is singular but for rounding, as when a row of a data set comes
   * twice, and has no weight. The sets past it that are not carry about 1e-8 of a mean.
   */
  private static final double SINGULAR = 1e16;

  /** A companion set, and the weights 1/(1 + q) of the draw and of it. */
  private record Second(Trial trial, double originalWeight, double weight) {}

  private final Map<Companion, Second> seconds = new LinkedHashMap<>();

  /** Those of the series at this size, which a batch asks for once. */
  private final IdentityHashMap<Series, Optional<Companion>> companions;

  private final Draws draws;
  private final int index;
  private final Nodes nodes;
  private final Trial trial;

  /** Draws the nodes; throws whatever the sampler throws. */
  Repetition(
      Draws draws, int n, int index, IdentityHashMap<Series, Optional<Companion>> companions) {
    this.companions = companions;
    this.draws = draws;
    this.index = index;
    long start = System.nanoTime();
    nodes = draws.nodes(n, index);
    trial = draws.trial(nodes, (double) (System.nanoTime() - start) / 1e9);
  }

  /** Appends the series' value and its term in the mean. A trial fails if its companion does. */
  void record(Series series, Block block) {
    Outcome own = series.evaluate(trial);
    Outcome term = own.status() == Status.FAILED ? own : term(series, own);
    if (term.status() == Status.FAILED) {
      String where = own.status() == Status.FAILED ? "" : "in the companion draw, ";
      block.add(Double.NaN, Status.FAILED, where + term.cause());
    } else {
      block.add(reading(own), reading(term), own.status(), "");
    }
  }

  /** v(x)/(1 + q(x)) + v(x′)/(1 + q(x′)), or v(x) for a series without companion draws. */
  private Outcome term(Series series, Outcome own) {
    try {
      Optional<Companion> companion =
          companions.computeIfAbsent(series, one -> one.companion(nodes.size()));
      if (companion.isEmpty()) {
        return own;
      }
      Second second = seconds.computeIfAbsent(companion.get(), this::second);
      Outcome other =
          second.weight == 0 ? new Outcome(0, Status.OK, "") : series.evaluate(second.trial);
      return new Outcome(
          second.originalWeight * own.value() + second.weight * other.value(),
          other.status(),
          other.cause(),
          second.originalWeight * error(own) + second.weight * error(other));
    } catch (Exception | Error e) {
      return Outcome.failed(e);
    }
  }

  private static Reading reading(Outcome outcome) {
    return new Reading(outcome.value(), error(outcome));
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
        new Trial(draw.nodes(), 0),
        1 / (1 + draw.atOriginal()),
        draw.atCompanion() > SINGULAR ? 0 : 1 / (1 + draw.atCompanion()));
  }
}
