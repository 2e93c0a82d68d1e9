package org.quadbench.numerics.fourier;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.quadbench.numerics.loops.Rows;

/**
 * {@link Dft#correlation} in doubles, many times as fast, for one k and many p. It keeps its roots
 * of unity, and belongs to one thread.
 */
public final class Correlator {
  /** Up to this length the sums are taken as they stand. */
  private static final int DIRECT = 64;

  private final Map<Integer, Negacyclic> transforms = new TreeMap<>();

  /** One that has no roots of unity yet. */
  public Correlator() {}

  /** The map from p to c, where c_a = Σ_b p_b k_(a+b) with indices modulo the common length. */
  public UnaryOperator<double[]> with(double[] k) {
    int n = k.length;
    if (n <= DIRECT) {
      double[][] turned = new double[n][];
      double[] twice = Doubles.concat(k, k);
      Arrays.setAll(turned, b -> Arrays.copyOfRange(twice, b, b + n));
      return p -> {
        double[] c = new double[n];
        Rows.combine(c, p, turned, 0, n, 0, n);
        return c;
      };
    }
    return Integer.bitCount(n) == 1 ? byHalves(k) : byPadding(k);
  }

  /** x^n − 1 = (x^(n/2) − 1)(x^(n/2) + 1): a cyclic and a negacyclic problem of half the length. */
  private UnaryOperator<double[]> byHalves(double[] k) {
    int half = k.length / 2;
    double[][] parts = folded(k);
    UnaryOperator<double[]> cyclic = with(parts[0]);
    UnaryOperator<double[]> negacyclic =
        transforms.computeIfAbsent(half, Negacyclic::new).correlationWith(parts[1]);
    return p -> {
      double[][] halves = folded(p);
      double[] even = cyclic.apply(halves[0]);
      double[] odd = negacyclic.apply(halves[1]);
      sumAndDifference(even, odd, 0.5);
      double[] c = Arrays.copyOf(even, 2 * half);
      System.arraycopy(odd, 0, c, half, half);
      return c;
    };
  }

  /** With zeros behind both, lag a − n lands at the far end with its sign changed. */
  private UnaryOperator<double[]> byPadding(double[] k) {
    int n = k.length;
    int size = Dft.paddedSize(n);
    UnaryOperator<double[]> negacyclic =
        transforms.computeIfAbsent(size, Negacyclic::new).correlationWith(Arrays.copyOf(k, size));
    return p -> {
      double[] lags = negacyclic.apply(Arrays.copyOf(p, size));
      double[] c = Arrays.copyOf(lags, n);
      Rows.add(c, -1, Arrays.copyOfRange(lags, size - n, size), 0, n);
      return c;
    };
  }

  /** The sum and the difference of the two halves. */
  private static double[][] folded(double[] x) {
    double[][] halves = {
      Arrays.copyOf(x, x.length / 2), Arrays.copyOfRange(x, x.length / 2, x.length)
    };
    sumAndDifference(halves[0], halves[1], 1);
    return halves;
  }

  private static void sumAndDifference(double[] a, double[] b, double scale) {
    for (int i = 0; i < a.length; i++) {
      double first = a[i];
      double second = b[i];
      a[i] = scale * (first + second);
      b[i] = scale * (first - second);
    }
  }
}
