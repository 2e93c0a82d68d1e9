package org.quadbench.spi.structure;

import java.util.List;
import org.quadbench.spi.Kernel;

/** The one-dimensional kernels, each under its own axis's measure, whose product a kernel is. */
public record KernelFactors(List<Kernel> axes) {}
