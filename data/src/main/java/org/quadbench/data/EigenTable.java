package org.quadbench.data;

import java.util.Arrays;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.Eigenpairs;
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

  /** A draw from φ² finds a block of so many atoms by bisection, and then walks through it. */
  private static final int BLOCK = 16;

  private final DataSet data;
  private final double[] eigenvalues;
  private final double residual;
  private final double[][] functions;
  private final double[] means;
  private final double[][] cumulative;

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
    functions = nystrom.functions(pairs.vectors(count));
    means = new double[count];
    cumulative = new double[count][];
    Arrays.setAll(cumulative, this::normalise);
  }

  /** Gives function m the norm 1 and a mean that is not negative; returns its running masses. */
  private double[] normalise(int m) {
    double[] phi = functions[m];
    double[] masses = data.masses();
    double[] sums = new double[(phi.length + BLOCK - 1) / BLOCK];
    double total = 0;
    for (int j = 0; j < phi.length; j++) {
      total += masses[j] * phi[j] * phi[j];
      sums[j / BLOCK] = total;
    }
    double sign = Math.copySign(1, Rows.dot(phi, masses, 0, phi.length));
    Rows.scale(phi, sign / Math.sqrt(total), 0, phi.length);
    Precision wide = Precision.DOUBLE_DOUBLE;
    means[m] = wide.of(phi).dot(wide.of(data.counts())).at(0) / data.rows();
    return sums;
  }

  /** The positive eigenvalues of the approximation, from the largest down. */
  double[] eigenvalues() {
    return eigenvalues;
  }

  /** The trace of what the approximation leaves out. */
  double residual() {
    return residual;
  }

  /** A row for each function, with its values at the atoms. */
  double[][] functions() {
    return functions;
  }

  /** ⟨1, φ⟩ for each function. */
  double[] means() {
    return means;
  }

  /** An atom with probability mass·φ². */
  int draw(int m, Rng rng) {
    double[] phi = functions[m];
    int from = BLOCK * rng.index(cumulative[m]);
    double[] sums = new double[Math.min(BLOCK, phi.length - from)];
    double total = 0;
    for (int j = 0; j < sums.length; j++) {
      total += data.masses()[from + j] * phi[from + j] * phi[from + j];
      sums[j] = total;
    }
    return from + rng.index(sums);
  }
}
