package org.quadbench.python;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Decimal;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Target;
import org.quadbench.spi.measure.Atoms;

/** An integrand in another process, which gets all of a trial's nodes in one call. */
final class RemoteIntegrand implements Integrand {
  private static final int PROBES = 4096;

  /** How far the probes' mean must be from a stated integral, in standard errors, to refute it. */
  private static final double REFUTING = 10;

  /** A standard error is trusted only if no probe has more than this share of the variance. */
  private static final double DOMINANT = 0.05;

  private final RemoteFunction function;
  private @Nullable Sums sums;

  RemoteIntegrand(RemoteFunction function) {
    this.function = function;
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
    Double stated = function.plugin.integral();
    if (stated == null && !function.plugin.computesIntegral()) {
      throw new NotApplicable("states no integral, so only the metric estimate applies");
    }
    if (!target.isOne()) {
      throw new NotApplicable("has a known integral only for the target one");
    }
    try {
      Optional<Atoms> atoms = function.kernel.measure().find(Atoms.class);
      if (atoms.isEmpty()) {
        return stated == null ? computed() : unrefuted(stated);
      }
      Sums sums = sums(atoms.get());
      sums.confirm(stated == null ? computed() : stated);
      return sums.mean();
    } catch (NoRule e) {
      // This is asked while the plan is made, where there is no trial to fail.
      throw new BadInput(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public double integralError(Target target) {
    return function
        .kernel
        .measure()
        .find(Atoms.class)
        .map(atoms -> 4 * Math.ulp(sums(atoms).magnitude()))
        .orElse(0.0);
  }

  /** The means of f and of |f| over a data set, where the integral is a sum and needs no trust. */
  private record Sums(double mean, double magnitude) {
    void confirm(double stated) {
      if (Math.abs(stated - mean) > 1e-6 * magnitude) {
        throw new NotApplicable(
            "states the integral "
                + Decimal.of(stated, 8)
                + ", but has the mean "
                + Decimal.of(mean, 8)
                + " over the rows of the data");
      }
    }
  }

  private synchronized Sums sums(Atoms atoms) {
    if (sums == null) {
      double[] f = new double[atoms.size()];
      for (int from = 0; from < f.length; from += PROBES) {
        double[][] points =
            IntStream.range(from, Math.min(f.length, from + PROBES))
                .mapToObj(atoms::point)
                .toArray(double[][]::new);
        System.arraycopy(at(Nodes.of(points)), 0, f, from, points.length);
      }
      Reals terms = Precision.DOUBLE_DOUBLE.of(f).times(Precision.DOUBLE_DOUBLE.of(atoms.masses()));
      sums = new Sums(terms.sum().at(0), terms.abs().sum().at(0));
    }
    return sums;
  }

  private double computed() {
    Tensor[] reply = function.call("integral", 0, Target.ONE, null).toArray(Tensor[]::new);
    if (reply.length != 1 || reply[0].values.length != 1 || !reply[0].isFinite()) {
      throw function.fault("must give one finite number as its integral");
    }
    return reply[0].values[0];
  }

  /**
   * One number cannot be the integral under every measure, and with a wrong one every error would
   * be wrong. So it is held against the mean of some draws.
   */
  private double unrefuted(double stated) {
    Rng rng = Rng.keyed("probes");
    double[] f;
    try {
      f =
          at(
              Nodes.of(
                  Stream.generate(() -> function.kernel.measure().draw(rng))
                      .limit(PROBES)
                      .toArray(double[][]::new)));
    } catch (NoRule leftToTheTrials) {
      return stated;
    }
    double mean = Arrays.stream(f).sum() / PROBES;
    double[] squares = Arrays.stream(f).map(value -> (value - mean) * (value - mean)).toArray();
    double total = Arrays.stream(squares).sum();
    double error = Math.sqrt(total) / PROBES + 1e-12 * Math.abs(mean);
    if (Arrays.stream(squares).max().orElseThrow() < DOMINANT * total
        && Math.abs(mean - stated) > REFUTING * error) {
      throw new NotApplicable(
          "states the integral "
              + Decimal.of(stated, 6)
              + ", but has the mean "
              + Decimal.of(mean, 4)
              + " ± "
              + Decimal.of(error, 2)
              + " under this measure. An integral that is a function of the problem is not checked");
    }
    return stated;
  }
}
