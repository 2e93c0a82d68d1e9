package org.quadbench.samplers.spectral;

import java.util.Arrays;
import org.apache.commons.math3.util.FastMath;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;

/**
 * Sets of n eigenfunctions with probability proportional to Πσ: each is included independently with
 * odds t·σ, until the set has n members. Any t gives that law; the one that makes n the mean size
 * needs the fewest tries.
 *
 * <p>Eigenfunctions beyond a table have tiny odds, so their number is Poisson with mean t·Σσ. They
 * are counted, but not named.
 */
final class Subsets {
  /** The table grows until so few functions a draw are expected beyond it, or to its limit. */
  private static final double NEGLIGIBLE = 1e-6;

  private final int n;

  /** Element m is −Σ log(1 + tσ) over the indices from m on, summed from the smallest term. */
  private final double[] hazard;

  private Subsets(int n, double[] logs, double logScale, double beyond) {
    this.n = n;
    hazard = new double[logs.length + 1];
    hazard[logs.length] = -beyond;
    for (int m = logs.length - 1; m >= 0; m--) {
      hazard[m] = hazard[m + 1] - LogSpectrum.sum(0, logScale + logs[m]);
    }
  }

  static Subsets of(LogSpectrum spectrum, int n) {
    int limit = Math.min(longestTable(n), spectrum.length());
    // Powers of two, so that sizes share the spectrum's tails.
    for (int most = Integer.highestOneBit(8 * n + 64); ; most *= 2) {
      int count = Math.min(most, spectrum.length());
      double[] logs = spectrum.first(count);
      double tail = spectrum.tail(count);
      double logScale = logScale(logs, tail, n);
      double beyond = FastMath.exp(logScale + tail);
      if (beyond <= NEGLIGIBLE || count >= limit) {
        return new Subsets(n, logs, logScale, beyond);
      }
    }
  }

  /** A power of two from 512·n up, between 2^15 and 2^20. */
  static int longestTable(int n) {
    return Math.max(1 << 15, Math.min(1 << 20, Integer.highestOneBit(1024 * n - 1)));
  }

  /** log t, by bisection until the mean size of a set is within ¼ of n. */
  private static double logScale(double[] logs, double tail, int n) {
    if (logs[n - 1] == Double.NEGATIVE_INFINITY) {
      throw new IllegalStateException("the kernel has fewer than " + n + " positive eigenvalues");
    }
    double low = -Math.max(logs[0] + FastMath.log(logs.length), tail) - 1;
    double high = FastMath.log(8.0 * n) - logs[n - 1];
    while (true) {
      double middle = (low + high) / 2;
      double mean = FastMath.exp(middle + tail);
      for (double log : logs) {
        mean += LogSpectrum.share(middle + log);
      }
      if (!(Math.abs(mean - n) > 0.25)) {
        return middle;
      }
      low = mean < n ? middle : low;
      high = mean < n ? high : middle;
    }
  }

  /** The expected share of a set that lies beyond the table. */
  double shareBeyond() {
    return -hazard[hazard.length - 1] / n;
  }

  /** A set's members within the table, in increasing order. */
  int[] draw(Rng rng) {
    int[] members = new int[n + 1];
    while (true) {
      int named = 0;
      int size = 0;
      // An exponential step along the hazard skips straight to the next member.
      double level = hazard[0] - FastMath.log(rng.uniform());
      for (; level < 0 && size <= n; size++) {
        if (level < hazard[hazard.length - 1]) {
          int next = Math.max(1, Rows.firstAtLeast(hazard, Math.nextUp(level)));
          members[named++] = next - 1;
          level = hazard[next];
        }
        level -= FastMath.log(rng.uniform());
      }
      if (size == n) {
        return Arrays.copyOf(members, named);
      }
    }
  }
}
