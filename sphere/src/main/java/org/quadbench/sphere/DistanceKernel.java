package org.quadbench.sphere;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;

/**
 * k(x,y) = 2V − d^(2s−2), where d is the chord between two directions and V = 2^(2s−2)/s is the
 * mean of its power. Its space is the Sobolev space of smoothness s (Brauchart, Saff, Sloan and
 * Womersley 2014).
 */
final class DistanceKernel implements KernelValues, Embedding {
  private final double smoothness;
  private final DistanceSpectrum spectrum;

  DistanceKernel(double smoothness) {
    this.smoothness = smoothness;
    this.spectrum = new DistanceSpectrum(smoothness);
  }

  Kernel kernel() {
    Kernel kernel =
        Kernel.on(Sphere.MEASURE)
            .atAnyPrecision()
            .with(Capability.VALUES, this)
            .with(Capability.EMBEDDING, this)
            .with(Capability.BASIS, new Harmonics())
            .with(Capability.BASIS_DRAWS, new HarmonicDraws())
            .with(Capability.SPECTRUM, spectrum)
            .with(Capability.EQUAL_WEIGHT_MEANS, new EnsembleMeans(smoothness, spectrum));
    return smoothness == 1.5 ? kernel.withGram(new ChordSums()) : kernel;
  }

  @Override
  public Reals at(Points x, Points y) {
    Reals square = squaredChord(x, y);
    Reals power = smoothness == 1.5 ? square.sqrt() : square.pow(smoothness - 1);
    return power.negate().plus(squaredNorm(x.precision()).scalb(1));
  }

  /**
   * 2 − 2 cos θ cancels between near points, and its power magnifies the loss. So it is taken as 2
   * sin²θ/(1 + |cos θ|) + 4 max(0, −cos θ), with the sine from x × (y − x).
   */
  private static Reals squaredChord(Points x, Points y) {
    List<Reals> step = IntStream.range(0, 3).mapToObj(a -> y.axis(a).minus(x.axis(a))).toList();
    Points cross =
        new Points(
            IntStream.range(0, 3)
                .mapToObj(
                    a ->
                        x.axis(a)
                            .times(step.get((a + 1) % 3))
                            .minus(x.axis((a + 1) % 3).times(step.get(a))))
                .toList());
    Reals lengths = Sphere.dot(x, x).times(Sphere.dot(y, y));
    Reals cos = Sphere.dot(x, y).dividedBy(lengths.sqrt());
    return Sphere.dot(cross, cross)
        .dividedBy(lengths.times(cos.abs().plus(1)))
        .times(2)
        .minus(cos.min(0).times(4));
  }

  @Override
  public Reals at(Points x) {
    return x.precision().fill(x.size(), squaredNorm(x.precision()));
  }

  @Override
  public Real squaredNorm(Precision precision) {
    return spectrum.eigenvalue(0, precision);
  }

  @Override
  public Optional<Real> trace(Precision precision) {
    return Optional.of(squaredNorm(precision).scalb(1));
  }
}
