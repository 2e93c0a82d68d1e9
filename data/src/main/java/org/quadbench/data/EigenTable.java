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
 *
 * @param eigenvalues the positive σ, from the largest down
 * @param residual the trace of what the approximation leaves out
 * @param features for each atom, all the functions there
 * @param means ⟨1, φ⟩ for each function
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record EigenTable(double[] eigenvalues, double residual, double[][] features, double[] means) {
  /** An eigenvalue below this share of the first has fewer than six digits, and no function. */
  private static final double SMALLEST = 1e-10;

  static EigenTable of(DataSet data, KernelValues kernel, int rank) {
    Nystrom nystrom =
        new Nystrom(kernel::row, data.axes(), kernel.diagonal(data.axes()), data.masses());
    nystrom.grow(rank, 0, Rng.keyed("eigenbasis"));
    double residual = nystrom.residualTrace();
    Eigenpairs pairs = nystrom.eigenpairs();
    double[] sigma = pairs.values();
    // Where the rank stopped the approximation, its later functions are far from the kernel's.
    int trusted = residual > SMALLEST * sigma[0] ? (sigma.length + 1) / 2 : sigma.length;
    int count =
        (int) Arrays.stream(sigma).limit(trusted).filter(s -> s >= SMALLEST * sigma[0]).count();
    double[][] functions = nystrom.functions(pairs.vectors(count));
    double[] means = Arrays.stream(functions).mapToDouble(phi -> normalise(phi, data)).toArray();
    double[] positive = Arrays.stream(sigma).filter(s -> s > 0).toArray();
    return new EigenTable(positive, residual, Rows.transposed(functions, data.size()), means);
  }

  /** Gives a function the norm 1 and a mean that is not negative, which it returns. */
  private static double normalise(double[] phi, DataSet data) {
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
}
