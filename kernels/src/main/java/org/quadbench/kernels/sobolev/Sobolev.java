package org.quadbench.kernels.sobolev;

import java.util.List;
import org.quadbench.kernels.axis.Eigenvalues;
import org.quadbench.kernels.fourier.CircularEnsemble;
import org.quadbench.kernels.fourier.FourierBasis;
import org.quadbench.kernels.fourier.FourierCompanion;
import org.quadbench.kernels.fourier.FourierDraws;
import org.quadbench.kernels.product.Product;
import org.quadbench.kernels.structured.Circulant;
import org.quadbench.kernels.values.Profile;
import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Spectrum;
import org.quadbench.vocabulary.Capabilities;

/** One axis of the periodic Sobolev kernel, k(x,y) = 1 + 2·weight·Σ j^−2s cos 2πj(x−y). */
public record Sobolev(int order, double weight) {
  public static Kernel product(List<Sobolev> axes) {
    return Circulant.offeredBy(Product.of(axes, Sobolev::kernel).ordered(new SobolevGrading(axes)))
        .with(Capabilities.EQUAL_WEIGHT_MEANS, new SobolevMeans(axes));
  }

  private Kernel kernel() {
    Spectrum spectrum = new Eigenvalues(this::eigenvalue, this::tail, false);
    Cached<Real[]> polynomial = new Cached<>(p -> SobolevValues.coefficients(this, p));
    KernelValues values = Profile.onCircle(polynomial::at);
    return Product.factorOn(new Marginal.Uniform())
        .with(Capability.VALUES, values)
        .with(Capabilities.PAIR_MEANS, new PeriodicMeans(polynomial))
        .with(
            Capability.EMBEDDING,
            Embedding.of(
                x -> x.precision().fill(x.size(), 1),
                precision -> precision.real(1),
                precision -> spectrum.tail(0, 1, precision)))
        .with(Capability.BASIS, new FourierBasis())
        .with(Capability.SPECTRUM, spectrum)
        .with(Capability.BASIS_DRAWS, new FourierDraws())
        .with(Capabilities.MATRIX_MODEL, new CircularEnsemble())
        .with(Capabilities.COMPANION, new FourierCompanion())
        .withGram(new SobolevGram(this, values));
  }

  private Real eigenvalue(int index, Precision precision) {
    return index == 0
        ? precision.real(1)
        : precision.real(FourierBasis.frequency(index)).pow(-2 * order).times(weight);
  }

  private Real tail(int count, int power, Precision precision) {
    // The whole pairs of a cosine and a sine; an even count leaves one more function before them.
    Real pairs =
        Zeta.tail(Math.multiplyExact(2 * order, power), count / 2 + 1L, precision)
            .times(precision.real(weight).pow(power))
            .scalb(1);
    return count % 2 == 0 ? pairs.plus(eigenvalue(count, precision).pow(power)) : pairs;
  }
}
