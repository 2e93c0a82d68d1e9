package org.quadbench.catalogue;

import org.quadbench.spi.Arguments;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;

/** Makes kernels under measures. */
public final class Pairing {
  /** What stands for the kernel where only a measure is named. */
  public static final Choice<Kernel> NO_KERNEL =
      new Choice<>(
          Definition.of(
              Kind.KERNEL,
              Choice.NO_KERNEL,
              "A measure alone.",
              arguments -> Kernel.on(arguments.measure().orElseThrow()).atAnyPrecision()),
          Arguments.NONE,
          Choice.NO_KERNEL);

  private Pairing() {}

  /**
   * The kernel of a choice, under the measure that its arguments hold, or else under its own.
   *
   * @throws NotApplicable if it cannot be under that measure
   */
  public static Kernel make(Choice<Kernel> choice) {
    Kernel made = choice.make();
    return made.under(choice.arguments().measure().orElse(made.measure()));
  }
}
