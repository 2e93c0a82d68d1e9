package org.quadbench.numerics;

import java.util.OptionalInt;

/** The precision at hand cannot do this computation. The ladder catches it and climbs a rung. */
public final class Imprecise extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int pivot;
  private final boolean capped;

  /** A higher precision may succeed. */
  public Imprecise(String reason) {
    this(reason, -1, false);
  }

  /** With the step at which a pivot was lost, or −1, and whether the work is past the cap. */
  public Imprecise(String reason, int pivot, boolean capped) {
    super(reason, null, false, false);
    this.pivot = pivot;
    this.capped = capped;
  }

  /** The step at which a matrix that may be singular lost its pivot. */
  public OptionalInt pivot() {
    return pivot < 0 ? OptionalInt.empty() : OptionalInt.of(pivot);
  }

  /** Whether the work is past the {@link Cap}, as it then is at every higher precision. */
  public boolean capped() {
    return capped;
  }
}
