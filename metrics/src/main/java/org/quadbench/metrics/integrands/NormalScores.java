package org.quadbench.metrics.integrands;

import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Measure;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.NotApplicable;
import org.quadbench.vocabulary.NormalMarginal;

/**
 * Nodes as independent standard normal coordinates z: standardised on a normal axis, and Φ⁻¹(t) on
 * a uniform one. An integrand of z so has the same integral under all these measures.
 *
 * @param blur the sum of the errors that a node's coordinates have in doubles
 */
record NormalScores(Points z, Reals blur) {
  private static final NormalMarginal STANDARD = new NormalMarginal(0, 1);

  /** The map from nodes to their scores, or {@link NotApplicable} under any other measure. */
  static Function<Points, NormalScores> under(Measure measure) {
    List<Axis> axes = Axis.of(measure, 0);
    if (!axes.stream()
        .allMatch(axis -> axis.uniform() || axis.marginal() instanceof NormalMarginal)) {
      throw new NotApplicable("needs a normal or a uniform measure");
    }
    return x -> {
      List<Reals> z =
          IntStream.range(0, axes.size()).mapToObj(j -> score(axes.get(j), x.axis(j))).toList();
      return new NormalScores(
          new Points(z), Formulas.sum(z.size(), j -> blur(axes.get(j), x.axis(j), z.get(j))));
    };
  }

  private static Reals score(Axis axis, Reals x) {
    if (axis.marginal() instanceof NormalMarginal normal) {
      return x.plus(-normal.mean()).times(x.precision().real(normal.std()).pow(-1));
    }
    Reals t = axis.own(x);
    double[] ends = t.toDoubles();
    if (Doubles.min(ends) <= 0 || Doubles.max(ends) >= 1) {
      throw new NoRule(
          "the integrand takes Φ⁻¹ of a node on the boundary; shift, scramble or skip, or use the measure normal");
    }
    return STANDARD.quantiles(t);
  }

  /** Φ⁻¹ has the slope √(2π) exp(z²/2). */
  private static Reals blur(Axis axis, Reals x, Reals z) {
    Reals own = z.abs().plus(1).times(8 * Axis.EPSILON);
    if (axis.marginal() instanceof NormalMarginal normal) {
      return own.plus(2 * Axis.EPSILON * Math.abs(normal.mean()) / normal.std());
    }
    Reals slope = z.square().times(0.5).exp().times(Math.sqrt(2 * Math.PI));
    return own.plus(axis.own(x).times(Axis.EPSILON).plus(axis.blur()).times(slope));
  }
}
