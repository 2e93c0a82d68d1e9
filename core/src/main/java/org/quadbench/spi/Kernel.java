package org.quadbench.spi;

import com.google.common.collect.ImmutableMap;
import java.util.Optional;

/** A probability measure ω with what a kernel offers on it. It is immutable and thread-safe. */
public final class Kernel {
  private final Measure measure;
  private final ImmutableMap<Capability<?>, Object> offers;
  private final boolean precise;

  private Kernel(Measure measure, ImmutableMap<Capability<?>, Object> offers, boolean precise) {
    this.measure = measure;
    this.offers = offers;
    this.precise = precise;
  }

  /** A kernel that offers nothing yet, and whose formulas are trusted to doubles only. */
  public static Kernel on(Measure measure) {
    return new Kernel(measure, ImmutableMap.of(), false);
  }

  /** This kernel with one more capability, or another implementation of one that it has. */
  public <T> Kernel with(Capability<T> capability, T offer) {
    return new Kernel(
        measure,
        ImmutableMap.<Capability<?>, Object>builder()
            .putAll(offers)
            .put(capability, offer)
            .buildKeepingLast(),
        precise);
  }

  /**
   * This kernel, with the promise that its values, embedding, basis and eigenvalues are accurate to
   * whatever precision they are asked in. Without it the ladder ends at doubles.
   */
  public Kernel atAnyPrecision() {
    return new Kernel(measure, offers, true);
  }

  /** Whether {@link #atAnyPrecision} was promised. */
  public boolean precise() {
    return precise;
  }

  /** The measure ω. */
  public Measure measure() {
    return measure;
  }

  /** The capability, if the kernel offers it. */
  public <T> Optional<T> find(Capability<T> capability) {
    return Optional.ofNullable(capability.type().cast(offers.get(capability)));
  }

  /** The capability, or else {@link NotApplicable}. */
  public <T> T require(Capability<T> capability) {
    return find(capability)
        .orElseThrow(() -> new NotApplicable("needs a kernel with " + capability.description()));
  }
}
