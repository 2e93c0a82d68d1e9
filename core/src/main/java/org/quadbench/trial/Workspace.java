package org.quadbench.trial;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Matrix;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.spi.Capability;
import org.quadbench.spi.CentredGram;
import org.quadbench.spi.Deviation;
import org.quadbench.spi.GramProduct;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Spectrum;
import org.quadbench.spi.Target;

/** A {@link Problem} that computes each array once. */
final class Workspace implements Problem {
  /**
   * Past this size a structured product is faster than the matrix, in doubles and double-doubles.
   */
  private static final int STRUCTURED_FROM = 256;

  /**
   * Past this size K w does not hold K. Which way is taken depends on N alone, and so do the bits.
   */
  static final int HELD_UP_TO = 2048;

  /** A combination of more functions than this goes through the basis matrix. */
  private static final int FEW_TERMS = 4;

  private final Kernel kernel;
  private final Nodes nodes;
  private final Precision precision;
  private final Points points;
  private final Supplier<BasisTables> tables;
  private final Once<int[]> distinct;
  private final Once<Symmetric> gram = new Once<>(this::makeGram);
  private final Once<Optional<CentredGram.Operator>> centred = new Once<>(this::makeCentred);
  private final Once<Reals> diagonal = new Once<>(this::makeDiagonal);
  private final Map<Target, Reals> embeddings = new LinkedHashMap<>();
  private final Map<Target, Reals> squaredNorms = new LinkedHashMap<>();
  private final Map<Integer, Reals> eigenvalues = new LinkedHashMap<>();
  private final Map<Reals, Symmetric> truncatedGrams = new LinkedHashMap<>();
  private final Map<Reals, Double> kernelNorms = new LinkedHashMap<>();

  Workspace(
      Kernel kernel,
      Nodes nodes,
      Precision precision,
      Supplier<BasisTables> tables,
      Once<int[]> distinct) {
    this.kernel = kernel;
    this.nodes = nodes;
    this.precision = precision;
    this.points = nodes.at(precision);
    this.tables = tables;
    this.distinct = distinct;
  }

  @Override
  public Nodes nodes() {
    return nodes;
  }

  @Override
  public Precision precision() {
    return precision;
  }

  @Override
  public double epsilon() {
    return KernelRounding.epsilon(kernel, precision);
  }

  @Override
  public int[] distinct() {
    return distinct.get().clone();
  }

  @Override
  public Reals values(Target target) {
    return target.isOne()
        ? precision.fill(nodes.size(), 1)
        : tables.get().sum(indices(target), wide -> terms(target, wide), precision);
  }

  @Override
  public Reals coefficients(Target target, int count) {
    if (target.isOne()) {
      return KernelRounding.of(
          kernel, kernel.require(Capability.BASIS).coefficientsOfOne(count, precision));
    }
    double[] g = new double[count];
    for (Target.Term term : target.terms()) {
      if (term.index() < count) {
        g[term.index()] = term.coefficient();
      }
    }
    return precision.of(g);
  }

  @Override
  public Reals eigenvalues(int count) {
    return eigenvalues.computeIfAbsent(
        count,
        c -> KernelRounding.of(kernel, kernel.require(Capability.SPECTRUM).first(c, precision)));
  }

  @Override
  public Matrix basis(int count) {
    return tables.get().matrix(count, precision);
  }

  @Override
  public Reals combination(Reals c) {
    List<Integer> indices = new ArrayList<>();
    for (int m = 0; m < c.size() && indices.size() <= FEW_TERMS; m++) {
      if (!c.isZero(m)) {
        indices.add(m);
      }
    }
    if (indices.isEmpty()) {
      return precision.fill(nodes.size(), 0);
    }
    return indices.size() > FEW_TERMS
        ? basis(c.size()).transposeTimes(c)
        : tables.get().sum(indices, c.select(Ints.toArray(indices))::to, precision);
  }

  @Override
  public Symmetric truncatedGram(Reals gamma) {
    return truncatedGrams.computeIfAbsent(gamma, this::makeTruncatedGram);
  }

  private Symmetric makeTruncatedGram(Reals gamma) {
    Cap.onFactorisation(nodes.size(), precision);
    return kernel
        .find(Capability.TRUNCATED_GRAM)
        .filter(structure -> precision.equals(Precision.DOUBLE))
        .flatMap(structure -> structure.of(gamma.toDoubles(), points))
        .orElseGet(() -> basis(gamma.size()).weightedGram(gamma));
  }

  @Override
  public Symmetric gram() {
    return gram.get();
  }

  private Symmetric makeGram() {
    KernelValues values = kernel.require(Capability.VALUES);
    Symmetric dense =
        Symmetric.of(points, (x, y) -> KernelRounding.of(kernel, values.at(x, y)), epsilon());
    return centred
        .get()
        .map(operator -> dense.solvedBy(this::gramTimes, operator::solve, gramDiagonal()))
        .orElse(dense);
  }

  private Optional<CentredGram.Operator> makeCentred() {
    return kernel
        .find(Capability.CENTRED_GRAM)
        .filter(structure -> precision.equals(Precision.DOUBLE))
        .flatMap(structure -> structure.on(points));
  }

  @Override
  public Deviation deviation(Target target, Reals w) {
    return centred.get().isPresent()
        ? Deviations.centred(this, centred.get().get(), target, w)
        : Deviations.general(this, embedding(target), squaredNorm(target), w);
  }

  @Override
  public Reals gramTimes(Reals w) {
    int n = nodes.size();
    if (centred.get().isPresent()) {
      return centred.get().get().form(w).product().plus(w.sum().at(0));
    }
    if (n > STRUCTURED_FROM || precision.arbitrary()) {
      Optional<GramProduct> structure = kernel.find(Capability.GRAM_PRODUCT);
      if (structure.isPresent()) {
        return KernelRounding.of(kernel, structure.get().times(points, w));
      }
    }
    return n <= HELD_UP_TO
        ? gram().times(w)
        : KernelRounding.of(
            kernel, TiledProduct.times(kernel.require(Capability.VALUES), points, w));
  }

  @Override
  public Reals gramDiagonal() {
    return diagonal.get();
  }

  private Reals makeDiagonal() {
    return kernel.require(Capability.VALUES).at(points, points);
  }

  @Override
  public Reals embedding(Target target) {
    return embeddings.computeIfAbsent(
        target,
        g ->
            g.isOne()
                ? KernelRounding.of(kernel, kernel.require(Capability.EMBEDDING).at(points))
                : tables.get().sum(indices(g), wide -> smoothedTerms(g, wide), precision));
  }

  @Override
  public Reals squaredNorm(Target target) {
    return squaredNorms.computeIfAbsent(
        target,
        g ->
            g.isOne()
                ? precision.of(kernel.require(Capability.EMBEDDING).squaredNorm(precision))
                : smoothedTerms(g, precision).dot(terms(g, precision)));
  }

  /** √(vᵀK v), from above. */
  double kernelNorm(Reals v) {
    return kernelNorms.computeIfAbsent(
        v,
        key -> {
          Deviation zero =
              Deviations.general(this, precision.fill(v.size(), 0), precision.fill(1, 0), v);
          return Math.sqrt(Math.abs(zero.square().at(0)) + zero.rounding());
        });
  }

  private static List<Integer> indices(Target target) {
    List<Integer> indices = new ArrayList<>();
    for (Target.Term term : target.terms()) {
      indices.add(term.index());
    }
    return indices;
  }

  /** The g_m that are not zero. */
  private static Reals terms(Target target, Precision precision) {
    double[] g = new double[target.terms().size()];
    Arrays.setAll(g, k -> target.terms().get(k).coefficient());
    return precision.of(g);
  }

  /** The σ_m g_m that are not zero. */
  private Reals smoothedTerms(Target target, Precision wide) {
    Spectrum spectrum = kernel.require(Capability.SPECTRUM);
    Real[] sigma = new Real[target.terms().size()];
    Arrays.setAll(sigma, k -> spectrum.eigenvalue(target.terms().get(k).index(), wide));
    return wide.of(sigma).times(terms(target, wide));
  }
}
