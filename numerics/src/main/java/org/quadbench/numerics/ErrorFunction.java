package org.quadbench.numerics;

import java.util.Arrays;

/** The error function at any precision. */
public final class ErrorFunction {
  private ErrorFunction() {}

  /**
   * erf x = 2/√π · x e^−x² Σ (2x²)^k/(1·3···(2k+1)), whose terms are all positive. It loses about
   * four bits.
   */
  public static Reals of(Reals arguments) {
    Precision precision = arguments.precision();
    // From here on erf x is 1 to all the bits.
    double end = Math.sqrt(0.7 * (precision.bits() + 4));
    Reals x = arguments.min(end).max(-end);
    Reals square = x.square();
    double largest = 2 * Arrays.stream(square.toDoubles()).max().orElse(0);
    int terms = 0;
    // Terms grow until k = x², and are summed until they have fallen by all the bits from there.
    for (double fallen = 0; fallen < 0.7 * (precision.bits() + 8); ) {
      fallen += Math.max(0, StrictMath.log((2.0 * ++terms + 1) / largest));
    }
    Reals sum = precision.fill(x.size(), 1);
    for (int k = terms; k >= 1; k--) {
      sum = sum.times(square).times(precision.real(2).dividedBy(2.0 * k + 1)).plus(1);
    }
    return sum.times(x).times(square.negate().exp()).times(precision.pi().sqrt().pow(-1).scalb(1));
  }
}
