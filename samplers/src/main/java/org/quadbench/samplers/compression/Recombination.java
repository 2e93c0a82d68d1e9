package org.quadbench.samplers.compression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.Eigenpairs;
import org.quadbench.numerics.linear.Nystrom;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Work;
import org.quadbench.spi.measure.Atoms;

/**
 * N of N² independent candidates, with weights that are nonnegative and sum to 1 (Hayakawa,
 * Oberhauser and Lyons 2022, Positively weighted kernel quadrature via subsampling).
 *
 * <ol>
 *   <li>ψ_1, …, ψ_{N−1} are the leading eigenfunctions of the kernel on 10N independent landmarks,
 *       times √σ, and r(x) = k(x,x) − Σ ψ_i(x)² is what they leave out.
 *   <li>The candidates are reduced to N + 1 with the same means of 1, ψ and r.
 *   <li>One more is dropped, so that the mean of r falls.
 * </ol>
 */
public final class Recombination implements Sampler {
  private static final int LANDMARKS_PER_NODE = 10;

  /** N² candidates must fit in an array. */
  private static final int LARGEST = 1 << 15;

  /** The eigenfunctions are those of a factorisation that leaves so little of what N pivots do. */
  private static final double TOLERANCE = 0.02;

  /** An eigenvalue below this share of the first is rounding, and its function is left out. */
  private static final double NOISE = 1e-13;

  private final Measure measure;
  private final KernelValues kernel;

  public Recombination(Kernel kernel) {
    measure = kernel.measure();
    this.kernel = kernel.require(Capability.VALUES);
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    EmpiricalMeasure candidates = EmpiricalMeasure.of(measure, n * n, rng);
    double[] masses = candidates.masses();
    double[][] functions =
        masses.length > n ? functions(candidates.axes(), n, rng) : new double[0][];
    Caratheodory rule = new Caratheodory(functions, masses);
    rule.reduceTo(n + 1);
    if (rule.weights().length > n) {
      rule.dropOneLoweringLast();
    }
    // A small data set may give fewer than N. The first candidate is then repeated with weight 0.
    return Nodes.ofAxes(Rows.select(candidates.axes(), Arrays.copyOf(rule.positions(), n)))
        .withWeights(Arrays.copyOf(rule.weights(), n));
  }

  /** 1, the ψ_i and r at the candidates. */
  private double[][] functions(double[][] candidates, int n, Rng rng) {
    EmpiricalMeasure landmarks = EmpiricalMeasure.of(measure, LANDMARKS_PER_NODE * n, rng);
    Nystrom nystrom =
        new Nystrom(
            kernel::row, landmarks.axes(), kernel.diagonal(landmarks.axes()), landmarks.masses());
    nystrom.grow(n, 0, rng);
    nystrom.grow(landmarks.masses().length, TOLERANCE * nystrom.residualTrace(), rng);
    Eigenpairs pairs = nystrom.eigenpairs();
    double[] sigma = pairs.values();
    int count = (int) Arrays.stream(sigma).limit(n - 1).filter(s -> s > NOISE * sigma[0]).count();
    double[] r = kernel.diagonal(candidates);
    List<double[]> functions = new ArrayList<>();
    functions.add(Rows.filled(r.length, 1));
    for (double[] psi : nystrom.functions(pairs.vectors(count), candidates)) {
      functions.add(psi);
      Rows.addSquares(r, -1, psi, 0, r.length);
    }
    functions.add(r);
    return functions.toArray(double[][]::new);
  }

  @Override
  public void check(int n) {
    if (n > LARGEST) {
      throw new NotApplicable("draws N² candidates, so N is at most " + LARGEST);
    }
  }

  @Override
  public boolean weighted() {
    return true;
  }

  @Override
  public Work work(int n) {
    int d = measure.dimension();
    int atoms = measure.find(Atoms.class).map(Atoms::size).orElse(Integer.MAX_VALUE);
    double candidates = Math.min(atoms, (double) n * n);
    double landmarks = Math.min(atoms, LANDMARKS_PER_NODE * n);
    return new Work(
        (12.0 * n + 16 * d) * candidates + 24 * landmarks * landmarks + 1e5 * n,
        4.0 * n * (n + 10 * d) * candidates + 500.0 * n * n * n);
  }
}
