package org.quadbench.kernels.axis;

import java.util.List;

/**
 * An offer that keeps caches, and so is no record, but is equal to any other of its class with the
 * same parameters. Kernels with equal offers share nodes and matrices.
 */
public abstract class EqualByParameters {
  private final List<Object> parameters;

  protected EqualByParameters(Object... parameters) {
    this.parameters = List.of(parameters);
  }

  @Override
  public final boolean equals(Object other) {
    return other instanceof EqualByParameters that
        && getClass() == that.getClass()
        && parameters.equals(that.parameters);
  }

  @Override
  public final int hashCode() {
    return parameters.hashCode();
  }
}
