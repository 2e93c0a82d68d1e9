package org.quadbench.samplers.lattice;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.samplers.pointset.PointSet;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Law;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Types;
import org.quadbench.spi.Work;
import org.quadbench.vocabulary.RankOneLattice;

/**
 * The points {i·z/N}, then if random shifted by one uniform vector, then perhaps folded by the
 * tent.
 */
public final class Lattice implements PointSet {
  private static final Parameter<Boolean> SHIFT =
      Parameter.of(
              "shift", "Adds a uniform shift modulo 1, afresh in every repetition.", Types.flag())
          .orElse(false);
  private static final Parameter<Boolean> TENT =
      Parameter.of(
              "tent",
              "Maps each coordinate to 1 − |2x − 1| after the shift, which suits smooth functions that are not periodic.",
              Types.flag())
          .orElse(false);
  private static final Parameter<GivenVector> VECTOR =
      Parameter.of(
              "vector", "The generating vector z; cbc builds one for each size.", GivenVector.TYPE)
          .orElse(GivenVector.NONE);

  /** The sampler {@code lattice}. */
  public static final Definition<Factory<Sampler>> DEFINITION =
      Definition.onKernel(
              Kind.SAMPLER,
              "lattice",
              "A rank-1 lattice, built component by component for the kernel in use, or else for the weights j⁻².",
              (given, kernel) ->
                  new Lattice(kernel, given.get(VECTOR), given.get(SHIFT), given.get(TENT)))
          .citing("Nuyens and Cools 2006")
          .taking(SHIFT, TENT, VECTOR)
          .revised(2);

  private final Measure measure;
  private final GivenVector vector;
  private final boolean random;
  private final boolean tent;
  private final Optional<Criterion> ofKernel;
  private final Memo<Integer, RankOneLattice> lattices =
      Memo.ofRecent(4096, n -> new RankOneLattice(n, generator(n)));

  Lattice(Kernel kernel, GivenVector vector, boolean random, boolean tent) {
    this.measure = kernel.measure();
    this.vector = vector;
    this.random = random;
    this.tent = tent;
    vector.requireAxes(cubeDimension());
    ofKernel =
        vector.isGiven() || cubeDimension() == 1 ? Optional.empty() : Criterion.of(kernel, tent);
  }

  @Override
  public Measure measure() {
    return measure;
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    RankOneLattice lattice = lattices.at(n);
    int[] cells = new int[lattice.generator().size()];
    double[] offsets = new double[cells.length];
    for (int axis = 0; axis < cells.length; axis++) {
      cells[axis] = random ? rng.nextInt(n) : 0;
      // The tent takes the middle of the axis to its end, so half a cell would not do.
      offsets[axis] = random ? rng.uniform() : offsetInCell() / (tent ? 2 : 1);
    }
    Nodes nodes =
        defined(
            n,
            (axis, precision) ->
                axis(n, lattice.generator().get(axis), cells[axis], offsets[axis], precision));
    if (random && !measure.bounded()) {
      // Random doubles count as exact, and a normal quantile is dear at any higher precision.
      return Nodes.of(nodes.at(Precision.DOUBLE));
    }
    return structure().isPresent() ? nodes.withStructure(lattice) : nodes;
  }

  /** ((i·z + first) mod N + offset)/N. */
  private Reals axis(int n, int z, int first, double offset, Precision precision) {
    double[] cells = new double[n];
    for (int i = 0, cell = first; i < n; i++) {
      cells[i] = cell;
      cell += z - n;
      cell += (cell >> 31) & n;
    }
    Reals y = precision.of(cells).plus(offset);
    if (tent) {
      y = y.min(precision.of(cells).negate().plus(n).plus(-offset)).times(2);
    }
    Reals x = y.dividedBy(precision.fill(n, n));
    // Rounding may reach 1, whose image is infinite.
    return precision.equals(Precision.DOUBLE) && !measure.bounded() ? x.min(Math.nextDown(1.0)) : x;
  }

  private List<Integer> generator(int n) {
    return vector.isGiven()
        ? vector.modulo(n, cubeDimension())
        : LatticeSearch.generator(n, ofKernel.orElseGet(() -> Criterion.decaying(cubeDimension())));
  }

  @Override
  public void check(int n) {
    if (vector.isGiven()) {
      vector.modulo(n, cubeDimension());
    }
  }

  @Override
  public boolean random() {
    return random;
  }

  @Override
  public Optional<Class<?>> structure() {
    return tent || !measure.bounded() ? Optional.empty() : Optional.of(RankOneLattice.class);
  }

  @Override
  public Law law() {
    return random ? Law.ofUniformNodes("shifted lattice", this::meanOverShifts) : Law.UNKNOWN;
  }

  /** The mean wce2 is ‖μ_1‖² times the criterion's e², where the criterion is exact. */
  private OptionalDouble meanOverShifts(Kernel kernel, int n) {
    return Criterion.of(kernel, tent)
        .filter(Criterion::precise)
        .flatMap(criterion -> criterion.error(lattices.at(n)))
        .stream()
        .map(e2 -> e2.times(kernel.require(Capability.EMBEDDING).squaredNorm(Precision.DOUBLE)))
        .mapToDouble(Real::doubleValue)
        .findFirst();
  }

  @Override
  public Object dependsOn() {
    return ofKernel.isPresent() ? this : measure;
  }

  @Override
  public Work work(int n) {
    return PointSet.super.work(n).plus(new Work(vector.isGiven() ? 0 : 128.0 * n, 0));
  }
}
