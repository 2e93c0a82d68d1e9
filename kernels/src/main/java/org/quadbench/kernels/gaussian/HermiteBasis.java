package org.quadbench.kernels.gaussian;

import java.util.Arrays;
import java.util.List;
import org.quadbench.kernels.axis.EqualByParameters;
import org.quadbench.kernels.polynomial.PolynomialBasis;
import org.quadbench.kernels.polynomial.PolynomialCursor;
import org.quadbench.kernels.polynomial.Recurrence;
import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Sequence;

/** φ_j(x) = (c/a)^¼ exp(−(c−a)x²) He_j(2√c·x)/√j!, the eigenfunctions of the Gaussian kernel. */
final class HermiteBasis extends EqualByParameters implements PolynomialBasis {
  private final Cached<Constants> constants;
  private final Recurrence recurrence;
  private final Sequence coefficientsOfOne;

  /** The envelope is height·2^(−bits·x²); {@code ratio} is (c−a)/(c+a). */
  private record Constants(Real height, Real bits, Real logTwo, Real unit, Real ratio) {}

  HermiteBasis(Gaussian axis) {
    super(axis);
    constants = new Cached<>(precision -> constants(axis.constants(precision), precision));
    recurrence =
        new Recurrence(
            axis,
            k -> k.precision().fill(k.size(), 0),
            k -> k.plus(1).sqrt().times(constants.at(k.precision()).unit()));
    coefficientsOfOne = Sequence.recurrent(this::coefficientOfOne);
  }

  private static Constants constants(Gaussian.Constants of, Precision precision) {
    Real logTwo = precision.real(2).log();
    return new Constants(
        of.c().dividedBy(of.a()).sqrt().sqrt(),
        of.decay().dividedBy(logTwo),
        logTwo,
        of.c().sqrt().scalb(1).pow(-1),
        of.decay().dividedBy(of.a().plus(of.c())));
  }

  @Override
  public Recurrence recurrence() {
    return recurrence;
  }

  /**
   * The envelope's power of two is split off, in a precision that can lose the bits of its size.
   */
  @Override
  public PolynomialCursor walk(Reals x, int top, Precision wanted) {
    Precision working = wanted.guardedAgainst(4);
    Precision wide = wanted.guardedAgainst(32);
    Reals power = x.to(wide).times(x.to(wide)).times(constants.at(wide).bits());
    int[] exponents = new int[x.size()];
    Arrays.setAll(exponents, i -> splitOff(power.at(i)));
    Reals rest = power.plus(wide.of(Arrays.stream(exponents).asDoubleStream().toArray()));
    Reals envelope =
        rest.times(constants.at(wide).logTwo())
            .to(working)
            .negate()
            .exp()
            .times(constants.at(working).height());
    return new PolynomialCursor(recurrence, top, wanted, x.to(working), envelope, exponents);
  }

  /** Past 2^−10⁹ no polynomial brings a function back into the range of doubles. */
  private static int splitOff(double power) {
    return -(int) Math.min(power, 1e9);
  }

  @Override
  public Reals coefficientsOfOne(int count, Precision precision) {
    return coefficientsOfOne.first(count, precision);
  }

  private Real coefficientOfOne(int j, List<Real> earlier, Precision precision) {
    Constants of = constants.at(precision);
    if (j == 0) {
      // 2a/(a+c) = 2/(1 + height⁴)
      return of.height().times(of.height().pow(4).plus(1).pow(-1).scalb(1).sqrt());
    }
    return j % 2 == 1
        ? precision.real(0)
        : earlier.get(j - 2).times(of.ratio()).times(precision.real(j - 1).dividedBy(j).sqrt());
  }
}
