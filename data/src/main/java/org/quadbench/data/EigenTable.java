package org.quadbench.data;

import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.Eigenpairs;
import org.quadbench.numerics.linear.KernelRows;
import org.quadbench.numerics.linear.Nystrom;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.KernelValues;

/**
 * A kernel's eigenpairs on a data set: σ = λ/M and φ = √M u, for the eigenpairs (λ, u) of a Nyström
 * approximation of the Gram matrix. The approximation is the matrix itself, up to rounding, unless
 * the rank stops it.
 */
final class EigenTable {
  /** An eigenvalue below this share of the first has fewer than six digits, and no function. */
  private static final double SMALLEST = 1e-10;

  private final DataSet data;
  private final double[] eigenvalues;
  private final double residual;
  private final double[][] features;
  private final double[] means;
  private final List<Supplier<AliasTable>> squares;
  private final List<Supplier<AliasTable>> leadingSquares;

  EigenTable(DataSet data, KernelValues kernel, int rank) {
    this.data = data;
    Nystrom nystrom =
        new Nystrom(kernel::row, data.axes(), kernel.diagonal(data.axes()), data.masses());
    nystrom.grow(rank, 0, Rng.keyed("eigenbasis"));
    residual = nystrom.residualTrace();
    Eigenpairs pairs = nystrom.eigenpairs();
    double[] sigma = pairs.values();
    eigenvalues = Arrays.stream(sigma).filter(s -> s > 0).toArray();
    // Where the rank stopped the approximation, its later functions are far from the kernel's.
    int trusted = residual > SMALLEST * sigma[0] ? (sigma.length + 1) / 2 : sigma.length;
    int count =
        (int) Arrays.stream(sigma).limit(trusted).filter(s -> s >= SMALLEST * sigma[0]).count();
    double[][] functions = nystrom.functions(pairs.vectors(count));
    means = Arrays.stream(functions).mapToDouble(this::normalise).toArray();
    features = new double[data.size()][];
    Arrays.setAll(features, atom -> KernelRows.point(functions, atom));
    squares = lazily(count, m -> sumOfSquares(m, m + 1));
    leadingSquares = lazily(count, m -> sumOfSquares(0, m + 1));
  }

  private static List<Supplier<AliasTable>> lazily(int count, IntFunction<AliasTable> table) {
    return IntStream.range(0, count)
        .<Supplier<AliasTable>>mapToObj(m -> Suppliers.memoize(() -> table.apply(m)))
        .toList();
  }

  /** Gives a function the norm 1 and a mean that is not negative, which it returns. */
  private double normalise(double[] phi) {
    double[] masses = data.masses();
    double total = 0;
    for (int j = 0; j < phi.length; j++) {
      total += masses[j] * phi[j] * phi[j];
    }
    double sign = Math.copySign(1, Rows.dot(phi, masses, 0, phi.length));
    Rows.scale(phi, sign / Math.sqrt(total), 0, phi.length);
    Precision wide = Precision.DOUBLE_DOUBLE;
    return wide.of(phi).dot(wide.of(data.counts())).at(0) / data.rows();
  }

  private AliasTable sumOfSquares(int from, int to) {
    double[] weights = new double[features.length];
    Arrays.setAll(weights, j -> data.masses()[j] * Rows.dot(features[j], features[j], from, to));
    return new AliasTable(weights);
  }

  /** The positive eigenvalues of the approximation, from the largest down. */
  double[] eigenvalues() {
    return eigenvalues;
  }

  /** The trace of what the approximation leaves out. */
  double residual() {
    return residual;
  }

  /** All the functions at an atom. */
  double[] features(int atom) {
    return features[atom];
  }

  /** ⟨1, φ⟩ for each function. */
  double[] means() {
    return means;
  }

  /** An atom with probability mass·φ². */
  int draw(int m, Rng rng) {
    return squares.get(m).get().draw(rng);
  }

  /** An atom with the mean of those probabilities over the first functions. */
  int drawFromFirst(int count, Rng rng) {
    return leadingSquares.get(count - 1).get().draw(rng);
  }
}
