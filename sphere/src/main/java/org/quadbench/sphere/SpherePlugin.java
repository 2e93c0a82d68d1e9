package org.quadbench.sphere;

import java.util.List;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Plugin;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Types;

/** The sphere, its kernel and its samplers. */
public final class SpherePlugin implements Plugin {
  private static final Parameter<Double> SMOOTHNESS =
      Parameter.of(
              "smoothness",
              "The Sobolev smoothness s",
              Types.number("a number above 1 and below 2", s -> s > 1 && s < 2))
          .orElse(1.5);

  /** For the service loader. */
  public SpherePlugin() {}

  @Override
  public List<Definition<?>> definitions() {
    return List.of(
        Definition.of(
            Kind.MEASURE,
            "sphere",
            "The uniform measure on the unit sphere in three coordinates.",
            given -> Sphere.MEASURE),
        Definition.of(
                Kind.KERNEL,
                "sphere-distance",
                "The kernel 2V − |x−y|^(2s−2) on the sphere, with V = 2^(2s−2)/s and spherical harmonics as its basis.",
                given -> new DistanceKernel(given.get(SMOOTHNESS)).kernel())
            .taking(SMOOTHNESS)
            .citing("Brauchart, Saff, Sloan and Womersley 2014"),
        Definition.sampler(
            "fibonacci",
            "The Fibonacci points on the sphere: heights 1 − (2i+1)/N, and longitudes 2πi over the golden ratio.",
            kernel -> onSphere(kernel, new Fibonacci())),
        Definition.sampler(
                "spherical-ensemble",
                "The determinantal process on the sphere of the eigenvalues of A⁻¹B, for complex Gaussian matrices.",
                kernel -> onSphere(kernel, new SphericalEnsemble()))
            .citing("Alishahi and Zamani 2015"));
  }

  private static Sampler onSphere(Kernel kernel, Sampler sampler) {
    if (!kernel.measure().equals(Sphere.MEASURE)) {
      throw new NotApplicable("needs the sphere");
    }
    return sampler;
  }

  @Override
  public int contract() {
    return CONTRACT;
  }
}
