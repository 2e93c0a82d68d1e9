package org.quadbench.samplers.lattice;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.fourier.Dft;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.vocabulary.RankOneLattice;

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

  /** Once e² is this many times the precision's ε, ties are true and not due to rounding. */
  private static final double RESOLVED = 1e3;

  private final Orbits orbits;
  private final Criterion criterion;
  private final RunningProducts products;
  private final Supplier<RunningProducts> tieBreaker;

  /** The components so far, by their positions among the candidates. */
  private final List<Integer> chosen = new ArrayList<>(List.of(0));

  private boolean resolvedInDoubles;

  private LatticeSearch(int n, Criterion criterion) {
    this.criterion = criterion;
    orbits = new Orbits(n);
    products = new RunningProducts(orbits, criterion);
    int dimension = criterion.factors().size();
    tieBreaker =
        Suppliers.memoize(() -> new RunningProducts(orbits, Criterion.decaying(dimension)));
  }

  /** The generating vector, whose components are at most N/2. */
  static List<Integer> generator(int n, Criterion criterion) {
    int dimension = criterion.factors().size();
    if (n <= 4 || dimension == 1) {
      return Collections.nCopies(dimension, 1);
    }
    LatticeSearch search = new LatticeSearch(n, criterion);
    while (search.chosen.size() < dimension) {
      search.chosen.add(search.next());
    }
    return search.lattice(search.chosen.stream()).generator();
  }

  private int next() {
    int[] best = products.after(chosen).best();
    Precision precision = Precision.DOUBLE;
    while (best.length > EXPECTED_TIES
        && affordable(precision.next())
        && !resolved(least(best), precision)) {
      precision = precision.next();
      best = scores(precision).best();
    }
    return least(best.length > EXPECTED_TIES ? tieBreaker.get().after(chosen).bestOf(best) : best);
  }

  /** The candidate with the least z. */
  private int least(int[] candidates) {
    return Collections.min(
        Ints.asList(candidates), Comparator.comparingInt(c -> orbits.candidates[c]));
  }

  /** About a second for an axis: N up to 2^18 in double-doubles, and 2^13 at 192 bits. */
  private boolean affordable(Precision precision) {
    double width = precision.bits() / 192.0;
    return criterion.precise()
        && (precision.arbitrary()
            ? orbits.n * width * Math.sqrt(width) * orbits.units.size() <= 0x1p13
            : (double) orbits.n * orbits.units.size() <= 0x1p18);
  }

  /** Whether e² with this next component is well above rounding. Later axes only raise it. */
  private boolean resolved(int next, Precision precision) {
    if (resolvedInDoubles) {
      return true;
    }
    RankOneLattice lattice = lattice(Stream.concat(chosen.stream(), Stream.of(next)));
    Reals p = lattice.products(criterion.factors(), precision);
    double error = p.at(0) < 1e280 ? lattice.mean(p).plus(-1).doubleValue() : p.at(0);
    resolvedInDoubles = !(error < RESOLVED * Precision.DOUBLE.epsilon());
    return !(error < RESOLVED * precision.epsilon());
  }

  /** {@link RunningProducts#after} at any precision, from the start. */
  private CandidateScores scores(Precision precision) {
    Reals p = lattice(chosen.stream()).products(criterion.factors(), precision);
    Reals k = criterion.table(chosen.size(), orbits.n, precision);
    List<Reals> sums = new ArrayList<>();
    for (int[] units : orbits.units) {
      Reals sum = precision.fill(units.length, 0);
      for (int[] points : orbits.points) {
        Reals part = Dft.correlation(p.select(points), k.select(orbits.times(points, units[0])));
        sum = sum.plus(part.select(units.length, a -> a % points.length));
      }
      sums.add(sum);
    }
    Reals all = Reals.concat(sums);
    Real least =
        IntStream.range(0, all.size()).mapToObj(all::get).min(Real::compareTo).orElseThrow();
    return new CandidateScores(
        all.plus(least.negate()).toDoubles(),
        4 * precision.epsilon() * Rows.norm(p.toDoubles()) * Rows.norm(k.toDoubles()));
  }

  private RankOneLattice lattice(Stream<Integer> candidates) {
    return new RankOneLattice(orbits.n, candidates.map(c -> orbits.candidates[c]).toList());
  }
}
