package org.quadbench.trial;

import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;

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
      noise[i] = noise(Double.doubleToLongBits(values.at(i)) + i) * 0x1p-45;
    }
    return values.plus(values.times(values.precision().of(noise)));
  }

  /** The kernel's function, blurred in the same way. */
  static KernelValues values(Kernel kernel, Precision precision) {
    KernelValues values = kernel.require(Capability.VALUES);
    return kernel.precise() || precision.equals(Precision.DOUBLE)
        ? values
        : (x, y) -> of(kernel, values.at(x, y));
  }

  /** A number in (−1, 1) from the top bits of a hash. */
  static double noise(long seed) {
    long mixed = (seed ^ (seed >>> 31)) * 0x9E3779B97F4A7C15L;
    return (((mixed ^ (mixed >>> 29)) * 0x9E3779B97F4A7C15L) >> 11) * 0x1p-52;
  }

  /**
   * The factor on that error where the nodes are rounded too. A node moves by ε|x|, and the mean
   * slope of a kernel over the domain is at most about one over the domain's width.
   */
  static double ofDefinedNodes(Measure measure) {
    double remoteness = 1;
    for (Marginal axis : measure.marginals()) {
      boolean bounded = Double.isFinite(axis.upper() - axis.lower());
      double from = bounded ? axis.lower() : axis.quantile(0.1);
      double to = bounded ? axis.upper() : axis.quantile(0.9);
      remoteness = Math.max(remoteness, Math.max(Math.abs(from), Math.abs(to)) / (to - from));
    }
    return 2 * remoteness;
  }
}
