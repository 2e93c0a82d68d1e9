package org.quadbench.spi;

import java.util.OptionalDouble;

/** Closed forms for the mean wce2 of the weights 1/N and the target {@code one}. */
@FunctionalInterface
public interface EqualWeightMeans {
  /** The mean over n nodes with this law, where it is known. */
  OptionalDouble wce2(Law law, int n);
}
