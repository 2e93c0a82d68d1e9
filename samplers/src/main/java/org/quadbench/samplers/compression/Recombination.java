package org.quadbench.samplers.compression;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.Eigenpairs;
import org.quadbench.numerics.linear.KernelRows;
import org.quadbench.numerics.linear.Nystrom;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Sampler;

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
    EmpiricalMeasure candidates = EmpiricalMeasure.merged(measure, n * n, rng);
    int[] kept = IntStream.range(0, candidates.size()).toArray();
    double[] weights = candidates.masses();
    if (kept.length > n) {
      Caratheodory rule = new Caratheodory(functions(candidates, n, rng), weights);
      rule.reduceTo(n + 1);
      if (rule.weights().length > n) {
        rule.dropOneLoweringLast();
      }
      kept = rule.positions();
      weights = rule.weights();
    }
    // A small data set may give fewer than N. The first candidate is then repeated with weight 0.
    return Nodes.ofAxes(KernelRows.select(candidates.axes(), Arrays.copyOf(kept, n)))
        .withWeights(Arrays.copyOf(weights, n));
  }

  /** 1, the ψ_i and r at the candidates. */
  private double[][] functions(EmpiricalMeasure candidates, int n, Rng rng) {
    EmpiricalMeasure landmarks = EmpiricalMeasure.merged(measure, LANDMARKS_PER_NODE * n, rng);
    Nystrom nystrom =
        new Nystrom(
            kernel::row, landmarks.axes(), kernel.diagonal(landmarks.axes()), landmarks.masses());
    nystrom.grow(n, 0, rng);
    nystrom.grow(landmarks.size(), TOLERANCE * nystrom.residualTrace(), rng);
    Eigenpairs pairs = nystrom.eigenpairs();
    double[] sigma = pairs.values();
    int count = (int) Arrays.stream(sigma).limit(n - 1).filter(s -> s > NOISE * sigma[0]).count();
    double[][] psi = nystrom.functions(pairs.vectors(count), candidates.axes());
    double[][] functions = new double[count + 2][];
    functions[0] = new double[candidates.size()];
    Arrays.fill(functions[0], 1);
    double[] r = kernel.diagonal(candidates.axes());
    for (int m = 0; m < count; m++) {
      functions[m + 1] = psi[m];
      subtractSquares(r, psi[m]);
    }
    functions[count + 1] = r;
    return functions;
  }

  private static void subtractSquares(double[] r, double[] psi) {
    for (int j = 0; j < r.length; j++) {
      r[j] -= psi[j] * psi[j];
    }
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
  public double bytes(int n) {
    double landmarks = EmpiricalMeasure.mostDistinct(measure, LANDMARKS_PER_NODE * n);
    return (12.0 * n + 16 * measure.dimension())
            * EmpiricalMeasure.mostDistinct(measure, (double) n * n)
        + 24 * landmarks * landmarks
        + 1e5 * n;
  }

  @Override
  public double cost(int n) {
    return 4.0
            * n
            * (n + 10 * measure.dimension())
            * EmpiricalMeasure.mostDistinct(measure, (double) n * n)
        + 500.0 * n * n * n;
  }
}
