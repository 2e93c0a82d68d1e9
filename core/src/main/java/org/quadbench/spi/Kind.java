package org.quadbench.spi;

import java.util.List;

/** A kind of plugin. {@code T} is what its definitions make from their arguments. */
@SuppressWarnings("UnusedTypeParameter") // T ties a kind to the type of its definitions
public final class Kind<T> {
  public static final Kind<Measure> MEASURE = new Kind<>("measure");
  public static final Kind<Kernel> KERNEL = new Kind<>("kernel");
  public static final Kind<Factory<Sampler>> SAMPLER = new Kind<>("sampler");
  public static final Kind<Factory<Estimator>> ESTIMATOR = new Kind<>("estimator");
  public static final Kind<Factory<Integrand>> INTEGRAND = new Kind<>("integrand");
  public static final Kind<Factory<Metric>> METRIC = new Kind<>("metric");
  public static final Kind<ReportFormat> FORMAT = new Kind<>("format");

  private final String name;

  private Kind(String name) {
    this.name = name;
  }

  /** Every kind, in the order of listings. */
  public static List<Kind<?>> all() {
    return List.of(MEASURE, KERNEL, SAMPLER, ESTIMATOR, INTEGRAND, METRIC, FORMAT);
  }

  @Override
  public String toString() {
    return name;
  }
}
