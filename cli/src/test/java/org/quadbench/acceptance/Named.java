package org.quadbench.acceptance;

import java.util.List;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.catalogue.Pairing;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.suite.Targets;

/** The built-in plugins, written as in a suite. */
public final class Named {
  public static final Catalogue CATALOGUE = Catalogue.load(List.of());

  private Named() {}

  public static Kernel kernel(String text) {
    return CATALOGUE.choice(Kind.KERNEL, text).make();
  }

  public static Kernel kernel(String text, String measure) {
    return Pairing.make(
        CATALOGUE.choice(Kind.KERNEL, text).under(CATALOGUE.choice(Kind.MEASURE, measure).make()));
  }

  public static Sampler sampler(String text, Kernel kernel) {
    return CATALOGUE.choice(Kind.SAMPLER, text).make().on(kernel);
  }

  public static Estimator estimator(String text, Kernel kernel) {
    return CATALOGUE.choice(Kind.ESTIMATOR, text).make().on(kernel);
  }

  public static Integrand integrand(String text, Kernel kernel) {
    return CATALOGUE.choice(Kind.INTEGRAND, text).make().on(kernel);
  }

  public static Metric metric(String text, Kernel kernel) {
    return CATALOGUE.choice(Kind.METRIC, text).make().on(kernel);
  }

  public static Target target(String text) {
    return Targets.parse(text);
  }
}
