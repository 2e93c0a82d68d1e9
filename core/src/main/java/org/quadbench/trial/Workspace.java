package org.quadbench.trial;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Matrix;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Deviation;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Score;
import org.quadbench.spi.Spectrum;
import org.quadbench.spi.Target;
import org.quadbench.spi.gram.FastGram;
import org.quadbench.spi.gram.Gram;

/** A {@link Problem} that computes each array once. */
final class Workspace implements Problem {
  /** A combination of more functions than this goes through the basis matrix. */
  private static final int FEW_TERMS = 4;

  /** Up to this size a solve that estimates its own error is cheaper than two that are compared. */
  private static final int SOLVED_UP_TO = 128;

  private final Rungs rungs;
  private final Kernel kernel;
  private final Nodes nodes;
  private final Precision precision;
  private final Once<Gram> operator = new Once<>(this::chooseOperator);
  private final Once<Symmetric> dense = new Once<>(this::makeDense);
  private final Once<Symmetric> gram = new Once<>(this::makeGram);
  private final Once<Symmetric> penalised = new Once<>(this::makePenalised);
  private final Once<Reals> diagonal = new Once<>(this::makeDiagonal);
  private final Once<double[]> roots = new Once<>(() -> gramDiagonal().sqrt().toDoubles());
  private final Map<Target, Embedded> targets = new LinkedHashMap<>();
  private final Map<Integer, Reals> eigenvalues = new LinkedHashMap<>();
  private final Map<Reals, Symmetric> truncatedGrams = new LinkedHashMap<>();
  private final Map<Reals, Double> kernelForms = new LinkedHashMap<>();

  Workspace(Rungs rungs, Precision precision) {
    this.rungs = rungs;
    this.kernel = rungs.kernel;
    this.nodes = rungs.nodes;
    this.precision = precision;
  }

  /** The same nodes at the same precision, under another kernel. */
  Workspace under(Kernel other) {
    return rungs.under(other).at(precision);
  }

  @Override
  public Nodes nodes() {
    return nodes;
  }

  Points points() {
    return rungs.trials.points(precision);
  }

  @Override
  public Precision precision() {
    return precision;
  }

  @Override
  public double epsilon() {
    return KernelRounding.epsilon(kernel, precision) * rungs.nodeRounding;
  }

  /** The error in a sum of kernel values over the nodes, against the size of its terms. */
  double sumError() {
    return epsilon() * (8.0 * nodes.dimension() + nodes.size() / 8.0);
  }

  /** Whether the embedding is a formula, and not itself a long sum as on a data set. */
  boolean onProductMeasure() {
    return !kernel.measure().marginals().isEmpty();
  }

  /** Σ |w_i| √k(x_i,x_i), which bounds the norm of the rule. */
  double reach(Reals w) {
    return Rows.dot(w.abs().toDoubles(), roots.get(), 0, w.size());
  }

  @Override
  public int[] distinct() {
    return rungs.distinct.get().clone();
  }

  @Override
  public Reals values(Target target) {
    return target.isOne()
        ? precision.fill(nodes.size(), 1)
        : tables().sum(indices(target), wide -> terms(target, wide), precision);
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
    return tables().matrix(count, precision);
  }

  @Override
  public Reals intensity(int count) {
    return tables().intensity(count, precision);
  }

  @Override
  public Reals combination(Reals c) {
    List<Integer> indices = new ArrayList<>();
    double[] rounded = c.toDoubles();
    boolean mayUnderflow = precision.arbitrary();
    for (int m = 0; m < rounded.length && indices.size() <= FEW_TERMS; m++) {
      if (rounded[m] != 0 || (mayUnderflow && !c.isZero(m))) {
        indices.add(m);
      }
    }
    if (indices.isEmpty()) {
      return precision.fill(nodes.size(), 0);
    }
    return indices.size() > FEW_TERMS
        ? basis(c.size()).transposeTimes(c)
        : tables().sum(indices, c.select(Ints.toArray(indices))::to, precision);
  }

  @Override
  public Symmetric truncatedGram(Reals gamma) {
    return truncatedGrams.computeIfAbsent(gamma, this::makeTruncatedGram);
  }

  private Symmetric makeTruncatedGram(Reals gamma) {
    // Terms that underflow would drop out, and far from the centre they are the largest.
    if (!precision.arbitrary() && !(gamma.at(gamma.size() - 1) > 1e-280)) {
      throw new Imprecise("γ underflows");
    }
    Symmetric matrix = tables().weightedGram(gamma);
    return rungs.penalty == 0
        ? matrix
        : matrix.plusDiagonal(gamma.sum().times(rungs.penalty).repeated(0, nodes.size()));
  }

  @Override
  public Symmetric gram() {
    return rungs.penalty == 0 ? gram.get() : penalised.get();
  }

  /** K from its entries, with no fast way to solve and no penalty. */
  Symmetric denseGram() {
    return dense.get();
  }

  private Symmetric makeDense() {
    return Symmetric.of(points(), KernelRounding.values(kernel, precision), epsilon());
  }

  private Symmetric makeGram() {
    Symmetric matrix = denseGram();
    return operator
        .get()
        .inverse()
        .map(inverse -> matrix.solvedBy(this::gramTimes, inverse, gramDiagonal()))
        .orElse(matrix);
  }

  private Symmetric makePenalised() {
    return gram.get().plusDiagonal(gramDiagonal().times(rungs.penalty));
  }

  private Gram chooseOperator() {
    for (FastGram offer : kernel.grams()) {
      Optional<Gram> fast = offer.on(nodes, precision);
      if (fast.isPresent()) {
        return fast.get();
      }
    }
    return new DenseGram(KernelRounding.values(kernel, precision), this);
  }

  @Override
  public Deviation deviation(Target target, Reals w) {
    return Deviations.of(this, operator.get(), target, w);
  }

  @Override
  public Optional<Score> leastError(Target target) {
    return operator
        .get()
        .leastError(target)
        .or(() -> inverseForm(target).map(part -> byInterpolation(target, part)));
  }

  /** ‖μ_g‖² − μ_g(x)ᵀK⁻¹ μ_g(x). */
  private Score byInterpolation(Target target, Gram.Form part) {
    Reals whole = squaredNorm(target);
    double rounding = epsilon() * (8 + target.terms().size()) * whole.at(0) + 0x1p-1020;
    return new Score(whole.minus(part.value()).at(0), rounding + part.error(), 0, 0);
  }

  /** An embedding is dear, so it is not computed for an operator that cannot solve. */
  private Optional<Gram.Form> inverseForm(Target target) {
    Gram k = operator.get();
    return k.inverse().flatMap(has -> k.inverseForm(embedding(target)));
  }

  @Override
  public Optional<Reals> optimalWeights(Target target) {
    if (nodes.size() <= SOLVED_UP_TO || rungs.penalty > 0) {
      return Optional.empty();
    }
    return operator
        .get()
        .optimalWeights(target)
        .or(() -> inverseForm(target).map(Gram.Form::product));
  }

  @Override
  public Optional<Score> equalWeightError() {
    return operator.get().equalWeightError();
  }

  @Override
  public Reals gramTimes(Reals w) {
    Reals product = KernelRounding.of(kernel, operator.get().form(w).product());
    return operator.get().centred()
        ? product.plus(squaredNorm(Target.ONE).times(w.sum()).repeated(0, w.size()))
        : product;
  }

  /** √(vᵀK v), from above. */
  double kernelNorm(Reals v) {
    return Math.sqrt(kernelForms.computeIfAbsent(v, this::formFromAbove));
  }

  private double formFromAbove(Reals v) {
    return Math.abs(v.dot(gramTimes(v)).at(0)) + sumError() * reach(v) * reach(v) + 0x1p-1020;
  }

  @Override
  public Reals gramDiagonal() {
    return diagonal.get();
  }

  @Override
  public Reals embedding(Target target) {
    return targets.computeIfAbsent(target, this::embed).values().get();
  }

  /** max |μ_g(x_i)|. */
  double largestEmbedding(Target target) {
    return targets.computeIfAbsent(target, this::embed).largest().get();
  }

  @Override
  public Reals squaredNorm(Target target) {
    return targets.computeIfAbsent(target, this::embed).squaredNorm().get();
  }

  /** A target's embedding μ_g at the nodes, its largest size there, and ‖μ_g‖². */
  private record Embedded(Once<Reals> values, Once<Double> largest, Once<Reals> squaredNorm) {}

  private Embedded embed(Target g) {
    Once<Reals> mu = new Once<>(() -> makeEmbedding(g));
    return new Embedded(
        mu,
        new Once<>(() -> Math.abs(mu.get().at(Rows.largest(mu.get().toDoubles(), 0)))),
        new Once<>(() -> makeSquaredNorm(g)));
  }

  private Reals makeEmbedding(Target g) {
    return g.isOne()
        ? KernelRounding.of(kernel, kernel.require(Capability.EMBEDDING).at(points()))
        : tables().sum(indices(g), wide -> smoothedTerms(g, wide), precision);
  }

  private Reals makeSquaredNorm(Target g) {
    return g.isOne()
        ? precision.of(kernel.require(Capability.EMBEDDING).squaredNorm(precision))
        : smoothedTerms(g, precision).dot(terms(g, precision));
  }

  private Reals makeDiagonal() {
    return kernel.require(Capability.VALUES).at(points(), points());
  }

  private BasisTables tables() {
    return rungs.tables.get();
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
