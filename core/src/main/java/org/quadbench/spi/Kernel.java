package org.quadbench.spi;

import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.quadbench.spi.gram.FastGram;
import org.quadbench.spi.measure.Domain;

/** A probability measure ω with what a kernel offers on it. It is immutable and thread-safe. */
public final class Kernel {
  private final Measure measure;
  private final Map<Capability<?>, Object> offers;
  private final List<FastGram> grams;
  private final boolean precise;

  private Kernel(
      Measure measure, Map<Capability<?>, Object> offers, List<FastGram> grams, boolean precise) {
    this.measure = measure;
    this.offers = offers;
    this.grams = grams;
    this.precise = precise;
  }

  /** A kernel that offers nothing yet, and whose formulas are trusted to doubles only. */
  public static Kernel on(Measure measure) {
    return new Kernel(measure, ImmutableMap.of(), List.of(), false);
  }

  /**
   * A kernel from formulas in doubles.
   *
   * @param mean the integral of the values over y
   * @param squaredNorm their integral over both arguments
   */
  public static Kernel ofDoubles(
      Measure measure,
      ToDoubleBiFunction<double[], double[]> values,
      ToDoubleFunction<double[]> mean,
      double squaredNorm) {
    return on(measure)
        .with(Capability.VALUES, KernelValues.ofDoubles(values))
        .with(Capability.EMBEDDING, Embedding.ofDoubles(mean, squaredNorm));
  }

  /** This kernel with one more capability, or another implementation of one that it has. */
  public <T> Kernel with(Capability<T> capability, T offer) {
    Map<Capability<?>, Object> more = new LinkedHashMap<>(offers);
    more.put(capability, offer);
    return new Kernel(measure, more, grams, precise);
  }

  /** This kernel with one more Gram operator, which is asked before those that it has. */
  public Kernel withGram(FastGram gram) {
    List<FastGram> more = Stream.concat(Stream.of(gram), grams.stream()).toList();
    return new Kernel(measure, offers, more, precise);
  }

  /**
   * This kernel, with the promise that its values, embedding, basis and eigenvalues are accurate to
   * whatever precision they are asked in. Without it the ladder ends at doubles.
   */
  public Kernel atAnyPrecision() {
    return new Kernel(measure, offers, grams, true);
  }

  /**
   * This kernel under a measure, with what that measure adds to it. Under another measure than its
   * own it keeps its values alone, since all else depends on the measure.
   *
   * @throws NotApplicable if it has no values on all of that domain
   */
  public Kernel under(Measure other) {
    if (other.equals(measure)) {
      return other.domain().complete(this);
    }
    if (other.dimension() != measure.dimension()) {
      throw new NotApplicable(
          "has the dimension " + measure.dimension() + ", and the measure " + other.dimension());
    }
    KernelValues values =
        find(Capability.VALUES)
            .orElseThrow(() -> new NotApplicable("has no values to take to another measure"));
    if (!covers(measure.domain(), other.domain())) {
      throw new NotApplicable("is not defined on all of the measure's domain");
    }
    Kernel moved =
        new Kernel(other, ImmutableMap.of(Capability.VALUES, values), List.of(), precise);
    return other.domain().complete(moved);
  }

  private static boolean covers(Domain own, Domain other) {
    boolean covers = own.isBox();
    for (int a = 0; covers && a < own.dimension(); a++) {
      covers = own.lower(a) <= other.lower(a) && other.upper(a) <= own.upper(a);
    }
    return covers;
  }

  /** Whether {@link #atAnyPrecision} was promised. */
  public boolean precise() {
    return precise;
  }

  /** The measure ω. */
  public Measure measure() {
    return measure;
  }

  /** Its Gram operators, in the order in which they are asked. */
  public List<FastGram> grams() {
    return grams;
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
