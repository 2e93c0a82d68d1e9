package org.quadbench.python;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.function.Supplier;
import org.quadbench.numerics.Decimal;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Measure;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Target;
import org.quadbench.spi.measure.Atoms;

/** An integrand in another process, which gets all of a trial's nodes in one call. */
final class RemoteIntegrand implements Integrand {
  /** The share of ∫|f| by which an integral may differ from the mean over a data set. */
  private static final double SIX_DIGITS = 1e-6;

  /** The share of ∫|f| that may lie in a region so small that no node of a {@link Mean} does. */
  private static final double UNSEEN = 1e-4;

  /** The rounding of a {@link Mean} and of its nodes, against ∫|f|. */
  private static final double ROUNDING = 1e-13;

  private record Integral(double value, double error) {}

  private final RemoteFunction function;
  private final Supplier<Integral> integral = Suppliers.memoize(this::checkedIntegral);

  RemoteIntegrand(RemoteFunction function) {
    this.function = function;
    function.probe(2, Target.ONE);
  }

  @Override
  public double at(double[] x) {
    return at(Nodes.of(x))[0];
  }

  @Override
  public double[] at(Nodes nodes) {
    Tensor x = Tensor.of(nodes.at(Precision.DOUBLE));
    int n = nodes.size();
    return function.vector(function.call("integrand", n, Target.ONE, null, x), "values", n);
  }

  @Override
  public double integral(Target target) {
    if (function.plugin.integral() == null && !function.plugin.computesIntegral()) {
      throw new NotApplicable("states no integral, so only the metric estimate applies");
    }
    if (!target.isOne()) {
      throw new NotApplicable("has a known integral only for the target one");
    }
    try {
      return integral.get().value;
    } catch (NoRule e) {
      // This is asked while the plan is made, where there is no trial to fail.
      RemoteFunction.skipIfLacking(e);
      throw new BadInput(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public double integralError(Target target) {
    return integral.get().error;
  }

  /**
   * With a wrong integral every error would be wrong, so it is held against the function's values.
   */
  private Integral checkedIntegral() {
    Double number = function.plugin.integral();
    double stated = number == null ? computed() : number;
    Measure measure = function.kernel.measure();
    if (measure.find(Atoms.class).isPresent()) {
      Mean sum = Mean.of(this::at, measure);
      refuseIfWrong(stated, sum, SIX_DIGITS, " over the rows of the data");
      return new Integral(sum.value(), 4 * Math.ulp(sum.magnitude()));
    }
    if (function.plugin.trusted()) {
      return new Integral(stated, 0);
    }
    Mean mean;
    try {
      mean = Mean.of(this::at, measure);
    } catch (NoRule leftToTheTrials) {
      return new Integral(stated, 0);
    }
    refuseIfWrong(
        stated,
        mean,
        UNSEEN,
        " ± "
            + Decimal.of(mean.margin(), 2)
            + " under this measure. If the rest lies in a peak too narrow to be found, declare it trusted");
    // A smaller gap may be the author's rounding or a region unseen, and so counts as an error.
    double gap = Math.abs(stated - mean.value());
    boolean agrees = gap <= mean.margin() + ROUNDING * mean.magnitude();
    return new Integral(stated, agrees ? 0 : gap + mean.margin());
  }

  private static void refuseIfWrong(double stated, Mean mean, double share, String where) {
    if (Math.abs(stated - mean.value()) > mean.margin() + share * mean.magnitude()) {
      throw new NotApplicable(
          "states the integral "
              + Decimal.of(stated, 8)
              + ", but has the mean "
              + Decimal.of(mean.value(), 8)
              + where);
    }
  }

  private double computed() {
    List<Tensor> reply = function.call("integral", 0, Target.ONE, null);
    if (reply.size() != 1 || reply.get(0).values.length != 1 || !reply.get(0).isFinite()) {
      throw function.fault("must give one finite number as its integral");
    }
    return reply.get(0).values[0];
  }
}
