package org.quadbench.kernels.fourier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.linear.Solution;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.numerics.loops.Complexes;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Basis;

/** The functions 1, √2 cos 2πx, √2 sin 2πx, √2 cos 4πx, … on [0, 1]. */
public record FourierBasis() implements Basis.FromConstant {
  /** A frequency at most this far above the last is reached by rotations, and others directly. */
  private static final int ROTATIONS = 8;

  private static final Cached<Real> ROOT_TWO = new Cached<>(precision -> precision.real(2).sqrt());

  public static int frequency(int index) {
    return index - index / 2;
  }

  @Override
  public List<Reals> at(int[] indices, Points points) {
    Reals x = points.axis(0);
    Precision precision = x.precision();
    Real rootTwo = ROOT_TWO.at(precision);
    // One wave on its own costs what the step of the rotations does.
    if (indices.length == 1 && indices[0] > 0) {
      Reals.CosSin alone = wave(frequency(indices[0]), x);
      return List.of((indices[0] % 2 == 1 ? alone.cos() : alone.sin()).times(rootTwo));
    }
    List<Reals> rows = new ArrayList<>(indices.length);
    Reals cos = precision.fill(x.size(), rootTwo);
    Reals sin = precision.fill(x.size(), 0);
    Reals.CosSin step = null;
    int j = 0;
    for (int index : indices) {
      if (frequency(index) - j > ROTATIONS) {
        j = frequency(index);
        Reals.CosSin direct = wave(j, x);
        cos = direct.cos().times(rootTwo);
        sin = direct.sin().times(rootTwo);
      }
      for (; j < frequency(index); j++) {
        step = step == null ? x.times(2).cosSinPi() : step;
        Reals.CosSin turned = new Reals.CosSin(cos, sin).turned(step);
        cos = turned.cos();
        sin = turned.sin();
      }
      rows.add(index == 0 ? precision.fill(x.size(), 1) : index % 2 == 1 ? cos : sin);
    }
    return rows;
  }

  /** cos 2πjx and sin 2πjx. Beyond doubles j·x is exact, and so is dropping its whole turns. */
  private static Reals.CosSin wave(int j, Reals x) {
    if (x.precision().equals(Precision.DOUBLE)) {
      // The leading 22 bits of x times j are exact, and the rest is small.
      double[] angles = x.toDoubles();
      for (int i = 0; i < angles.length; i++) {
        double leading = Math.rint(angles[i] * 0x1p22) * 0x1p-22;
        double turns = leading * j;
        angles[i] = 2 * (turns - Math.rint(turns) + (angles[i] - leading) * j);
      }
      return Precision.DOUBLE.of(angles).cosSinPi();
    }
    Reals turns = x.to(x.precision().guardedAgainst(0)).times(j);
    double[] whole = turns.toDoubles();
    Arrays.setAll(whole, i -> Math.rint(whole[i]));
    return turns.minus(turns.precision().of(whole)).to(x.precision()).times(2).cosSinPi();
  }

  @Override
  public Optional<Symmetric> weightedGram(Reals gamma, Points x) {
    return x.precision().equals(Precision.DOUBLE) ? FourierGram.of(gamma, x) : Optional.empty();
  }

  @Override
  public Optional<Function<Reals, Solution>> interpolation(Points x) {
    Once<Cardinals> cardinals = new Once<>(() -> Cardinals.of(x.axis(0), Cardinals.Use.WEIGHTS));
    return x.precision().equals(Precision.DOUBLE)
        ? Optional.of(c -> cardinals.get().solve(c))
        : Optional.empty();
  }

  @Override
  public boolean homogeneous() {
    return true;
  }

  /** A frequency is reached by turns of 1, 2, 4, … steps from the one before. */
  @Override
  public Features features(int[] indices) {
    return (x, out) -> {
      Complexes[] turns = new Complexes[Integer.SIZE];
      Complexes wave = new Complexes(Rows.filled(x.size(), Math.sqrt(2)), new double[x.size()]);
      int j = 0;
      for (int m = 0; m < indices.length; m++) {
        for (int gap = frequency(indices[m]) - j; gap > 0; gap &= gap - 1) {
          int bit = Integer.numberOfTrailingZeros(gap);
          if (turns[bit] == null) {
            turns[bit] = halfTurns(x.axis(0).times(Math.scalb(2.0, bit)));
          }
          wave.hornerStep(turns[bit], 0, 0);
        }
        j = frequency(indices[m]);
        if (j == 0) {
          Arrays.fill(out[m], 0, x.size(), 1);
        } else {
          System.arraycopy(indices[m] % 2 == 1 ? wave.re : wave.im, 0, out[m], 0, x.size());
        }
      }
    };
  }

  /** exp(iπx), in doubles. */
  static Complexes halfTurns(Reals x) {
    Reals.CosSin both = x.cosSinPi();
    return new Complexes(Storage.high(both.cos()), Storage.high(both.sin()));
  }
}
