package org.quadbench.spi;

import org.quadbench.spi.measure.NumericalSpectrum;

/**
 * What targets and worst-case errors need from a kernel, for plugins to ask while the plan is made.
 */
public final class Needs {
  private Needs() {}

  /** Throws {@link NotApplicable} unless the kernel can evaluate g. */
  public static void values(Kernel kernel, Target target) {
    if (!target.isOne()) {
      kernel.require(Capability.BASIS);
    }
  }

  /** Throws {@link NotApplicable} unless the kernel gives μ_g and its norm. */
  public static void embedding(Kernel kernel, Target target) {
    if (target.isOne()) {
      kernel.require(Capability.EMBEDDING);
    } else {
      kernel.require(Capability.BASIS);
      if (kernel.require(Capability.SPECTRUM) instanceof NumericalSpectrum) {
        throw new NotApplicable("needs the target 'one', since the eigenbasis is only computed");
      }
    }
  }
}
