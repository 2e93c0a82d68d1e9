package org.quadbench.spi;

/** A plugin with its arguments, waiting for a kernel. */
@FunctionalInterface
public interface Factory<T> {
  /**
   * Asks the kernel for what the plugin needs. This runs while the plan is made, so it is cheap;
   * the result is used from several threads.
   *
   * @throws NotApplicable if the plugin cannot work with this kernel
   */
  T on(Kernel kernel);
}
