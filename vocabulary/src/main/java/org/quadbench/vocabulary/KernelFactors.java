package org.quadbench.vocabulary;

import java.util.List;
import java.util.Optional;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;

/** The one-dimensional kernels, each under its own axis's measure, whose product a kernel is. */
public record KernelFactors(List<Kernel> axes) {
  /** Those of a kernel, if it is a product and each of them has a capability. */
  public static Optional<List<Kernel>> offering(Kernel kernel, Capability<?> capability) {
    return kernel
        .find(Capabilities.FACTORS)
        .map(KernelFactors::axes)
        .filter(axes -> axes.stream().allMatch(axis -> axis.find(capability).isPresent()));
  }
}
