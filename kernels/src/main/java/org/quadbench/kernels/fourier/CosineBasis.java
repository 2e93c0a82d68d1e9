package org.quadbench.kernels.fourier;

import java.util.Arrays;
import java.util.List;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Basis;
import org.quadbench.spi.BasisDraws;

/**
 * The functions 1, √2 cos πx, √2 cos 2πx, … on [0, 1]: the {@link FourierBasis}'s cosines at x/2.
 */
public record CosineBasis() implements Basis.FromConstant, BasisDraws {
  private static int fourier(int index) {
    return Math.max(0, 2 * index - 1);
  }

  private static int[] fourier(int[] indices) {
    return Arrays.stream(indices).map(CosineBasis::fourier).toArray();
  }

  private static Points halved(Points x) {
    return Points.onLine(x.axis(0).times(0.5));
  }

  @Override
  public List<Reals> at(int[] indices, Points x) {
    return new FourierBasis().at(fourier(indices), halved(x));
  }

  /** A squared cosine is the same on both halves of its period, mirrored. */
  @Override
  public double[] draw(int index, Rng rng) {
    double y = new FourierDraws().draw(fourier(index), rng)[0];
    return new double[] {2 * Math.min(y, 1 - y)};
  }

  @Override
  public Features features(int[] indices) {
    Features whole = new FourierBasis().features(fourier(indices));
    return (x, out) -> whole.at(halved(x), out);
  }
}
