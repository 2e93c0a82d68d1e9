package org.quadbench.samplers.lattice;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.fourier.Dft;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.samplers.lattice.CandidateScores.Candidate;
import org.quadbench.spi.structure.RankOneLattice;

/**
 * The fast component-by-component search (Nuyens and Cools 2006): z_1 = 1, and each further z_j
 * minimises the criterion's e² among the units modulo N, in O(N log N).
 *
 * <p>Under a smooth kernel many candidates have an e² below the rounding of doubles. The search
 * then repeats that axis at a higher precision. Candidates that still tie go by the criterion with
 * decaying weights, and then the least is taken.
 */
final class LatticeSearch {
  /** z_2 always ties with its inverse, and both give the same lattice but for the order of axes. */
  private static final int EXPECTED_TIES = 2;

  /** Candidates tie in earnest once e² is this many times the precision's ε. */
  private static final double RESOLVED = 1e3;

  private final Orbits orbits;
  private final Criterion criterion;
  private final List<Candidate> chosen = new ArrayList<>();
  private final Supplier<RunningProducts> tieBreaker;
  private boolean resolvedInDoubles;

  private LatticeSearch(int n, Criterion criterion) {
    this.criterion = criterion;
    orbits = new Orbits(n);
    int dimension = criterion.factors().size();
    tieBreaker =
        Suppliers.memoize(() -> new RunningProducts(orbits, Criterion.decaying(dimension)));
  }

  /** The generating vector, whose components are at most N/2. */
  static int[] generator(int n, Criterion criterion) {
    int[] z = new int[criterion.factors().size()];
    Arrays.fill(z, 1);
    if (n > 4 && z.length > 1) {
      LatticeSearch search = new LatticeSearch(n, criterion);
      RunningProducts products = new RunningProducts(search.orbits, criterion);
      search.chosen.add(new Candidate(0, 0, 1));
      for (int axis = 1; axis < z.length; axis++) {
        products.take(search.chosen.get(axis - 1));
        search.chosen.add(search.among(products.scores().best()));
        z[axis] = search.chosen.get(axis).z();
      }
    }
    return z;
  }

  private Candidate among(List<Candidate> bestInDoubles) {
    List<Candidate> best = bestInDoubles;
    Precision precision = Precision.DOUBLE;
    while (best.size() > EXPECTED_TIES
        && affordable(precision.next())
        && !resolved(best.get(0), precision)) {
      precision = precision.next();
      best = scores(precision).best();
    }
    if (best.size() <= EXPECTED_TIES) {
      return best.get(0);
    }
    RunningProducts decaying = tieBreaker.get();
    while (decaying.axes() < chosen.size()) {
      decaying.take(chosen.get(decaying.axes()));
    }
    return decaying.scores().bestOf(best);
  }

  /** About a second for an axis: N up to 2^18 in double-doubles, and 2^13 at 192 bits. */
  private boolean affordable(Precision precision) {
    double width = precision.bits() / 192.0;
    return criterion.precise()
        && (precision.arbitrary()
            ? orbits.n * width * Math.sqrt(width) * orbits.units.size() <= 0x1p13
            : (double) orbits.n * orbits.units.size() <= 0x1p18);
  }

  /** e² only grows from axis to axis, so what doubles resolve once they resolve for good. */
  private boolean resolved(Candidate next, Precision precision) {
    if (resolvedInDoubles) {
      return true;
    }
    RankOneLattice lattice = lattice(Stream.concat(chosen.stream(), Stream.of(next)));
    Reals p = lattice.products(criterion.factors(), precision);
    double error = p.at(0) < 1e280 ? lattice.mean(p).plus(-1).doubleValue() : p.at(0);
    resolvedInDoubles = !(error < RESOLVED * Precision.DOUBLE.epsilon());
    return !(error < RESOLVED * precision.epsilon());
  }

  /** {@link RunningProducts#scores} at any precision, from the start. */
  private CandidateScores scores(Precision precision) {
    Reals p = lattice(chosen.stream()).products(criterion.factors(), precision);
    Reals k = criterion.table(chosen.size(), orbits.n, precision);
    List<Reals> sums = new ArrayList<>();
    for (int[] units : orbits.units) {
      Reals sum = precision.fill(units.length, 0);
      for (int[] points : orbits.points) {
        Reals part = Dft.correlation(p.select(points), k.select(orbits.times(points, units[0])));
        sum =
            sum.plus(
                part.select(
                    IntStream.range(0, units.length).map(a -> a % points.length).toArray()));
      }
      sums.add(sum);
    }
    Reals all = Reals.concat(sums);
    Real least =
        IntStream.range(0, all.size()).mapToObj(all::get).min(Real::compareTo).orElseThrow();
    return new CandidateScores(
        orbits,
        sums.stream().map(sum -> sum.plus(least.negate()).toDoubles()).toList(),
        4 * precision.epsilon() * Rows.norm(p.toDoubles()) * Rows.norm(k.toDoubles()));
  }

  private RankOneLattice lattice(Stream<Candidate> components) {
    return new RankOneLattice(orbits.n, components.map(Candidate::z).toList());
  }
}
