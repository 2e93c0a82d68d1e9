package org.quadbench.vocabulary;

import java.util.OptionalDouble;
import org.quadbench.spi.Law;

/** Closed forms for the mean wce2 of the weights 1/N and the target {@code one}. */
@FunctionalInterface
public interface EqualWeightMeans {
  /** The mean over n nodes with this law, where it is known. */
  OptionalDouble wce2(Law law, int n);
}
