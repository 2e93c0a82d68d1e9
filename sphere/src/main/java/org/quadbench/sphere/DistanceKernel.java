package org.quadbench.sphere;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.vocabulary.Capabilities;

/**
 * k(x,y) = 2V − d^(2s−2), where d is the chord between two directions and V = 2^(2s−2)/s is the
 * mean of its power. Its space is the Sobolev space of smoothness s (Brauchart, Saff, Sloan and
 * Womersley 2014).
 */
final class DistanceKernel implements KernelValues {
  private final double smoothness;
  private final DistanceSpectrum spectrum;

  DistanceKernel(double smoothness) {
    this.smoothness = smoothness;
    this.spectrum = new DistanceSpectrum(smoothness);
  }

  Kernel kernel() {
    Embedding constant =
        Embedding.of(
            x -> x.precision().fill(x.size(), mean(x.precision())),
            this::mean,
            p -> mean(p).scalb(1));
    Kernel kernel =
        Kernel.on(Sphere.MEASURE)
            .atAnyPrecision()
            .with(Capability.VALUES, this)
            .with(Capability.EMBEDDING, constant)
            .with(Capability.BASIS, new Harmonics())
            .with(Capability.BASIS_DRAWS, new HarmonicDraws())
            .with(Capability.SPECTRUM, spectrum)
            .with(Capabilities.EQUAL_WEIGHT_MEANS, new EnsembleMeans(smoothness, spectrum));
    return smoothness == 1.5 ? kernel.withGram(new ChordSums()) : kernel;
  }

  @Override
  public Reals at(Points x, Points y) {
    Reals square = squaredChord(x, y);
    Reals power = smoothness == 1.5 ? square.sqrt() : square.pow(smoothness - 1);
    return power.negate().plus(mean(x.precision()).scalb(1));
  }

  /**
   * 2 − 2 cos θ cancels between near points, and its power magnifies the loss. So it is taken as 2
   * sin²θ/(1 + |cos θ|) + 4 max(0, −cos θ), with the sine from x × (y − x).
   */
  private static Reals squaredChord(Points x, Points y) {
    List<Reals> step = IntStream.range(0, 3).mapToObj(a -> y.axis(a).minus(x.axis(a))).toList();
    List<Reals> components = new ArrayList<>();
    for (int a = 0, b = 1; a < 3; a++, b = (a + 1) % 3) {
      components.add(x.axis(a).times(step.get(b)).minus(x.axis(b).times(step.get(a))));
    }
    Points cross = new Points(components);
    Reals lengths = Sphere.dot(x, x).times(Sphere.dot(y, y));
    Reals cos = Sphere.dot(x, y).dividedBy(lengths.sqrt());
    return Sphere.dot(cross, cross)
        .dividedBy(lengths.times(cos.abs().plus(1)))
        .times(2)
        .minus(cos.min(0).times(4));
  }

  /** V, which is also the mean of k. */
  private Real mean(Precision precision) {
    return spectrum.eigenvalue(0, precision);
  }
}
