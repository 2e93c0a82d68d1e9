package org.quadbench.numerics.fourier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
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

  /** It finds the roots of unity for each length when they are first needed. */
  public Correlator() {}

  /** The map from p to c, where c_a = Σ_b p_b k_(a+b) with indices modulo the common length. */
  public UnaryOperator<double[]> with(double[] k) {
    if (k.length > DIRECT && Integer.bitCount(k.length) > 1) {
      return byPadding(k);
    }
    Function<List<double[]>, double[]> alone = sumWith(List.of(k));
    return p -> alone.apply(List.of(p));
  }

  /**
   * The map from the p_j to the sum of their correlations with the k_j, each repeated up to the
   * greatest length. The lengths are powers of two, and the terms share their way back.
   */
  public Function<List<double[]>, double[]> sumWith(List<double[]> k) {
    int n = k.stream().mapToInt(term -> term.length).max().orElseThrow();
    return n <= DIRECT ? directly(k, n) : byHalves(k, n);
  }

  private static Function<List<double[]>, double[]> directly(List<double[]> k, int n) {
    List<double[][]> turned = new ArrayList<>();
    for (double[] term : k) {
      double[] repeated = new double[n + term.length];
      Arrays.setAll(repeated, i -> term[i % term.length]);
      double[][] rows = new double[term.length][];
      Arrays.setAll(rows, b -> Arrays.copyOfRange(repeated, b, b + n));
      turned.add(rows);
    }
    return p -> {
      double[] c = new double[n];
      for (int j = 0; j < turned.size(); j++) {
        Rows.combine(c, p.get(j), turned.get(j), 0, p.get(j).length, 0, n);
      }
      return c;
    };
  }

  /** x^n − 1 = (x^(n/2) − 1)(x^(n/2) + 1): a cyclic and a negacyclic problem of half the length. */
  private Function<List<double[]>, double[]> byHalves(List<double[]> k, int n) {
    int half = n / 2;
    Halves parts = folded(k, n, 0.5);
    Function<List<double[]>, double[]> cyclic = sumWith(parts.sums);
    Function<List<double[]>, double[]> negacyclic =
        transforms.computeIfAbsent(half, Negacyclic::new).correlationWith(parts.differences);
    return p -> {
      Halves halves = folded(p, n, 1);
      double[] odd = negacyclic.apply(halves.differences);
      double[] even = cyclic.apply(halves.sums);
      sumAndDifference(even, odd, 1);
      double[] c = Arrays.copyOf(even, n);
      System.arraycopy(odd, 0, c, half, half);
      return c;
    };
  }

  /** With zeros behind both, lag a − n lands at the far end with its sign changed. */
  private UnaryOperator<double[]> byPadding(double[] k) {
    int n = k.length;
    int size = Dft.paddedSize(n);
    Function<List<double[]>, double[]> negacyclic =
        transforms
            .computeIfAbsent(size, Negacyclic::new)
            .correlationWith(List.of(Arrays.copyOf(k, size)));
    return p -> {
      double[] lags = negacyclic.apply(List.of(Arrays.copyOf(p, size)));
      double[] c = Arrays.copyOf(lags, n);
      Rows.add(c, -1, Arrays.copyOfRange(lags, size - n, size), 0, n);
      return c;
    };
  }

  private record Halves(List<double[]> sums, List<double[]> differences) {}

  /** The halves of each term of length n. A shorter term joins the sums as it is. */
  private static Halves folded(List<double[]> terms, int n, double scale) {
    Halves halves = new Halves(new ArrayList<>(), new ArrayList<>());
    for (double[] x : terms) {
      if (x.length < n) {
        halves.sums.add(x);
      } else {
        double[] sum = Arrays.copyOf(x, n / 2);
        double[] difference = Arrays.copyOfRange(x, n / 2, n);
        sumAndDifference(sum, difference, scale);
        halves.sums.add(sum);
        halves.differences.add(difference);
      }
    }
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
