package org.quadbench.trial;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Metric;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.Rule;
import org.quadbench.spi.Score;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;

/**
 * Raises the precision of one value until it is established. The weights and their score climb
 * apart, since scoring often needs more digits than solving and costs less.
 */
final class Ladder {
  /** The estimated error to accept: the promised 1e-6, less room for its own second order. */
  static final double TOLERANCE = 0.9e-6;

  /** Smaller values lose digits to underflow in doubles. */
  private static final double SMALLEST = 1e-300;

  private final Rungs rungs;
  private final Estimator estimator;
  private final Target target;
  private Precision solving;
  private Precision scoring;
  private @Nullable Rule last;
  private int lostPivot = -1;
  private int timesLost;

  Ladder(Rungs rungs, Estimator estimator, Target target, Precision start) {
    this.rungs = rungs;
    this.estimator = estimator;
    this.target = target;
    this.solving = start;
    this.scoring = start;
  }

  /** The precision of the last weights tried. */
  Precision solving() {
    return solving;
  }

  /** The precision of the last score tried. */
  Precision scoring() {
    return scoring;
  }

  /** The last rule that was scored. */
  Optional<Rule> rule() {
    return Optional.ofNullable(last);
  }

  /** Climbs; throws {@link NoRule} or whatever a plugin throws. */
  Outcome climb(Metric metric) {
    double value = Double.NaN;
    double error = Double.POSITIVE_INFINITY;
    Precision valueSolved = solving;
    Precision valueScored = scoring;
    boolean more = true;
    while (more) {
      try {
        Rule rule = new RuleOnRungs(rungs, estimator, target, solving, scoring);
        Score score = metric.score(rule);
        last = rule;
        double size = Math.abs(score.value());
        double allowed = size < Double.POSITIVE_INFINITY ? TOLERANCE * size : Double.NaN;
        double lowerable = score.rounding() + score.inherited();
        // Where the estimates leave the range of doubles, two arbitrary precisions have to agree.
        // Two scores on one rung share their rounding, so their agreement says nothing of it.
        if (valueSolved.arbitrary() && !valueSolved.equals(solving) && size > 0) {
          double change =
              1e3 * Math.abs(score.value() - value)
                  + (valueScored.equals(scoring) ? score.rounding() : 0);
          lowerable = change < lowerable || Double.isNaN(lowerable) ? change : lowerable;
        }
        value = score.value();
        boolean possible = value >= 0 || metric.wce2Power().isEmpty();
        error = possible ? lowerable + score.floor() : Math.max(lowerable, size);
        valueSolved = solving;
        valueScored = scoring;
        if (error <= allowed && (size >= SMALLEST || size == 0)) {
          return new Outcome(value, Status.OK, "");
        }
        more = !beyondDoubles(size) && raise(score, allowed);
        if (score.floor() > allowed / 2 && lowerable <= (more ? 1 : 1e4) * score.floor()) {
          return new Outcome(value, Status.ROUNDING, "", error);
        }
      } catch (Imprecise e) {
        failIfSingular(e);
        more = !e.capped() && raiseSolving();
      }
    }
    return new Outcome(
        value, Status.UNRESOLVED, "", Double.isNaN(error) ? Double.POSITIVE_INFINITY : error);
  }

  /** Whether the rung is so high that the value itself, and not its noise, is out of range. */
  private boolean beyondDoubles(double size) {
    return Double.isInfinite(size)
        ? solving.bits() >= 768
        : size < SMALLEST && solving.bits() >= 1536;
  }

  private boolean raise(Score score, double allowed) {
    boolean scoreSuffices = score.rounding() <= allowed / 2;
    boolean weightsMaySuffice = score.inherited() <= allowed + TOLERANCE * score.rounding();
    // Where the estimate of rounding has left the range of doubles, only agreement can help.
    boolean outOfRange =
        !Double.isFinite(score.rounding()) || scoring.epsilon() == scoring.next().epsilon();
    if (scoreSuffices || !weightsMaySuffice || outOfRange || !hasRungAbove(scoring)) {
      return raiseSolving();
    }
    scoring = scoring.next();
    return true;
  }

  private boolean raiseSolving() {
    if (!hasRungAbove(solving)) {
      return false;
    }
    solving = solving.next();
    scoring = scoring.atLeast(solving);
    return true;
  }

  private boolean hasRungAbove(Precision precision) {
    boolean assumesDoubles = estimator instanceof Assuming other && !other.kernel().precise();
    return rungs.kernel.precise() && !assumesDoubles && precision.bits() < Cap.BITS;
  }

  /**
   * Ill-conditioning loses a later pivot on each rung. The same pivot lost on three rungs past
   * doubles is zero, unless two coordinates are close enough to explain it.
   */
  private void failIfSingular(Imprecise e) {
    int pivot = solving.equals(Precision.DOUBLE) ? -1 : e.pivot().orElse(-1);
    timesLost = pivot == lostPivot ? timesLost + 1 : 1;
    lostPivot = pivot;
    if (pivot >= 0
        && timesLost >= 3
        && Repeats.leastGap(rungs.nodes) > Math.scalb(1.0, -solving.bits() / 6)) {
      throw new NoRule("the basis functions are linearly dependent on these nodes");
    }
  }
}
