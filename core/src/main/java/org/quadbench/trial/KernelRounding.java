package org.quadbench.trial;

import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Kernel;

/**
 * Gives the numbers of a kernel that has only doubles errors of more than that size. An estimator
 * that runs on them in double-double then shows how much the kernel's rounding matters to it.
 */
final class KernelRounding {
  private KernelRounding() {}

  /** The relative error to assume of one value from the kernel. */
  static double epsilon(Kernel kernel, Precision precision) {
    return kernel.precise() ? precision.epsilon() : 16 * Precision.DOUBLE.epsilon();
  }

  /** The values, blurred if they claim more precision than the kernel has. */
  static Reals of(Kernel kernel, Reals values) {
    if (kernel.precise() || values.precision().equals(Precision.DOUBLE)) {
      return values;
    }
    double[] noise = new double[values.size()];
    for (int i = 0; i < noise.length; i++) {
      // The top bits of a multiplicative hash, as a number in (−256 ε, 256 ε).
      noise[i] =
          (((Double.doubleToLongBits(values.at(i)) + i) * 0x9E3779B97F4A7C15L) >> 11) * 0x1p-97;
    }
    return values.plus(values.times(values.precision().of(noise)));
  }
}
