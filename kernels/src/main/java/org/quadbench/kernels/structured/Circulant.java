package org.quadbench.kernels.structured;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.fourier.Dft;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Score;
import org.quadbench.spi.Target;
import org.quadbench.spi.Work;
import org.quadbench.spi.gram.FastGram;
import org.quadbench.spi.gram.Gram;
import org.quadbench.vocabulary.Capabilities;
import org.quadbench.vocabulary.PairMeans;
import org.quadbench.vocabulary.RankOneLattice;

/**
 * The Gram operator of a periodic kernel k(x − y) on a rank-1 lattice. K_ij depends on i − j modulo
 * N alone, whatever the shift, so the Fourier transform of its first row holds its eigenvalues.
 */
public final class Circulant implements FastGram {
  private record Rung(RankOneLattice lattice, int bits) {}

  private final Kernel kernel;
  private final List<UnaryOperator<Reals>> factors;

  /** The wce2 of equal weights, which all shifts of a lattice share. */
  private final Cache<Rung, Score> errors = CacheBuilder.newBuilder().maximumSize(4096).build();

  private Circulant(Kernel kernel) {
    this.kernel = kernel;

    factors =
        kernel.require(Capabilities.FACTORS).axes().stream()
            .map(new Memo<>(Circulant::fromOrigin)::at)
            .toList();
  }

  /** A product of periodic factors k_j(x − y) on [0, 1], with this operator. */
  public static Kernel offeredBy(Kernel kernel) {
    return kernel.withGram(new Circulant(kernel));
  }

  private static UnaryOperator<Reals> fromOrigin(Kernel axis) {
    PairMeans means = axis.require(Capabilities.PAIR_MEANS);
    return t -> means.atShift(t, false);
  }

  @Override
  public Optional<Gram> on(Nodes nodes, Precision precision) {
    return nodes.structure(RankOneLattice.class).map(lattice -> new OnLattice(lattice, precision));
  }

  @Override
  public Optional<Work> product(Sampler sampler, int n) {
    double padding = Integer.bitCount(n) == 1 ? 1 : 4;
    return sampler
        .structure()
        .filter(RankOneLattice.class::equals)
        .map(lattice -> new Work(128 * padding * n, n * (10.0 * factors.size() + 100 * padding)));
  }

  @Override
  public Optional<Work> solve(Sampler sampler, int n) {
    return product(sampler, n);
  }

  private final class OnLattice implements Gram {
    private final RankOneLattice lattice;
    private final Precision precision;
    private final int n;
    private final Once<Reals> half = new Once<>(this::makeHalf);
    private final Once<Reals> eigenvalues = new Once<>(this::makeEigenvalues);

    OnLattice(RankOneLattice lattice, Precision precision) {
      this.lattice = lattice;
      this.precision = precision;
      n = lattice.size();
    }

    /** c = ‖μ_1‖², the mean of the kernel. */
    private Real constant() {
      return kernel.require(Capability.EMBEDDING).squaredNorm(precision);
    }

    /** The first row of K₀ = K − c, up to its middle. */
    private Reals makeHalf() {
      Cap.onOperations((double) n * factors.size(), precision);
      Reals row = lattice.products(factors, precision);
      if (!precision.arbitrary() && !(row.at(0) < 1e280)) {
        throw new Imprecise("k(x,x) leaves the range of doubles");
      }
      return row.plus(constant().negate());
    }

    /** The error in an entry. None is larger than k(x,x), and each axis adds a few roundings. */
    private double entryError() {
      return 8.0
          * factors.size()
          * precision.epsilon()
          * half.get().get(0).plus(constant()).doubleValue();
    }

    private Reals makeEigenvalues() {
      Cap.onOperations(n * (Integer.bitCount(n) == 1 ? 100.0 : 1000), precision);
      return Dft.of(lattice.mirrored(half.get())).cos();
    }

    /** The error of a transform and its inverse, against the norms of a vector and of the row. */
    private double transformError() {
      double stages = Integer.SIZE - Integer.numberOfLeadingZeros(n);
      return (8 + 2 * stages) * precision.epsilon() * 2 * half.get().abs().sum().at(0);
    }

    @Override
    public boolean centred() {
      return true;
    }

    @Override
    public Form form(Reals w) {
      Reals product = filtered(w, eigenvalues.get());
      Precision wide = precision.atLeast(Precision.DOUBLE_DOUBLE);
      double absolute = w.abs().sum().at(0);
      double norm = Rows.norm(w.toDoubles());
      double error = entryError() * absolute * absolute + transformError() * norm * norm;
      return new Form(product, w.to(wide).dot(product.to(wide)).to(precision), error);
    }

    @Override
    public Optional<UnaryOperator<Reals>> inverse() {
      Once<Reals> reciprocals = new Once<>(this::reciprocals);
      return Optional.of(b -> filtered(b, reciprocals.get()));
    }

    private Reals reciprocals() {
      Reals centred = eigenvalues.get();
      Reals all =
          Reals.concat(List.of(centred.slice(0, 1).plus(constant().times(n)), centred.slice(1, n)));
      if (!(Doubles.min(all.toDoubles()) > Math.sqrt(n) * entryError())) {
        throw new Imprecise("the least eigenvalue is lost in rounding");
      }
      return precision.fill(n, 1).dividedBy(all);
    }

    private Reals filtered(Reals x, Reals gains) {
      Reals.CosSin transform = Dft.of(x);
      return Dft.inverse(
          new Reals.CosSin(transform.cos().times(gains), transform.sin().times(gains)));
    }

    /** e², the mean of the first row of K₀. */
    @Override
    public Optional<Score> equalWeightError() {
      Rung rung = new Rung(lattice, precision.bits());
      Score known = errors.getIfPresent(rung);
      if (known == null) {
        double growth = precision.equals(Precision.DOUBLE) ? 1 : 1 + Math.sqrt(n) / 8;
        known = Score.rounded(lattice.mean(half.get()).doubleValue(), entryError() * growth);
        errors.put(rung, known);
      }
      return Optional.of(known);
    }

    /**
     * For g = 1 the best weights are equal too, and c (s − 1)² + s² e² is least at c e²/(c + e²).
     */
    @Override
    public Optional<Score> leastError(Target target) {
      if (!target.isOne()) {
        return Optional.empty();
      }
      Score equal = equalWeightError().orElseThrow();
      double c = constant().doubleValue();
      // Its slope in e² is (c/(c + e²))², which is largest at the low end of the error.
      double slope = c / (c + Math.max(0, equal.value() - equal.rounding()));
      double least =
          Double.isFinite(equal.value()) ? equal.value() * (c / (c + equal.value())) : Double.NaN;
      double rounding =
          equal.rounding() * slope * slope + 4 * Precision.DOUBLE.epsilon() * Math.abs(least);
      return Optional.of(new Score(least, rounding, 0, 0));
    }
  }
}
