package org.quadbench.kernels.matern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.kernels.line.Scan;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.circuit.Circuit;
import org.quadbench.numerics.circuit.Wire;
import org.quadbench.numerics.circuit.Wiring;

/**
 * Solves A u = ℓ for a positive definite A that is a sum along a chain, by cyclic reduction: links
 * are joined in pairs, and the d unknowns between them eliminated, until one link is left.
 *
 * <p>A link is a symmetric matrix on its left unknowns, its right ones and one more index, whose
 * column is the link's part of ℓ. Elimination takes ℓᵀA⁻¹ℓ from the sum of the corners. The two
 * ends of the chain have no unknowns.
 */
final class Reduction {
  /** A pivot with fewer significant bits than this is lost. */
  private static final int PIVOT_BITS = 12;

  /**
   * What is left of the chain.
   *
   * @param loss the most that a pivot fell below its entry of A, as a factor
   * @param unknowns if asked for, d arrays with an element for each end of a link
   */
  record Reduced(Reals corner, double loss, List<Reals> unknowns) {}

  private final int d;

  /** A link is held as its upper triangle, in so many arrays, and then its original diagonal. */
  private final int entries;

  private final Circuit join;
  private final Circuit between;

  Reduction(int d, Precision precision) {
    this.d = d;
    entries = (2 * d + 1) * (d + 1);
    join = new Circuit(precision, this::joined);
    between = new Circuit(precision, this::between);
  }

  /** The arrays that hold a link: these rows and columns of a matrix. */
  static List<Wire> link(WireMatrix matrix, int[] kept) {
    List<Wire> link = matrix.triangle(kept);
    Arrays.stream(kept, 0, kept.length - 1).forEach(a -> link.add(matrix.get(a, a)));
    return link;
  }

  /** Throws {@link Imprecise} if a pivot is lost. */
  Reduced reduce(List<Reals> links, boolean solving) {
    int n = links.get(0).size();
    Precision precision = links.get(0).precision();
    if (n == 1) {
      List<Reals> ends = IntStream.range(0, d).mapToObj(k -> precision.fill(2, 0)).toList();
      return new Reduced(links.get(entries - 1), 1, ends);
    }
    List<Reals> joined = join.run(links, 0, n / 2, 2);
    List<Reals> coarse = new ArrayList<>();
    for (int k = 0; k < links.size(); k++) {
      Reals pairs = joined.get(k);
      coarse.add(n % 2 == 0 ? pairs : Reals.concat(List.of(pairs, links.get(k).slice(n - 1, n))));
    }
    double loss = loss(joined.subList(links.size(), joined.size()));
    Reduced rest = reduce(coarse, solving);
    List<Reals> unknowns = solving ? refined(links, rest.unknowns()) : List.of();
    return new Reduced(rest.corner(), Math.max(loss, rest.loss()), unknowns);
  }

  /** From the pivots over their entries of A. */
  private static double loss(List<Reals> shares) {
    double least = 1;
    for (Reals share : shares) {
      for (int i = 0; i < share.size(); i++) {
        least = share.at(i) >= least ? least : share.at(i);
        if (!(least > Math.scalb(share.precision().epsilon(), PIVOT_BITS))) {
          throw new Imprecise("a pivot between close nodes vanishes");
        }
      }
    }
    return 1 / least;
  }

  /** The unknowns at all ends, from those at the ends of the pairs. */
  private List<Reals> refined(List<Reals> links, List<Reals> coarse) {
    int n = links.get(0).size();
    List<Reals> arrays = new ArrayList<>(links);
    coarse.forEach(u -> arrays.add(Scan.interleaved(u, u)));
    List<Reals> middles = d == 0 ? List.of() : between.run(arrays, 0, n / 2, 2);
    List<Reals> fine = new ArrayList<>();
    for (int k = 0; k < d; k++) {
      Reals u = coarse.get(k);
      Reals paired = Scan.interleaved(u.slice(0, n / 2 + 1), middles.get(k));
      fine.add(Reals.concat(List.of(paired, u.slice(n / 2 + 1, u.size()))));
    }
    return fine;
  }

  /** The joined link, and then each pivot over its entry of A. */
  private List<Wire> joined(Wiring in) {
    WireMatrix a = eliminated(in);
    List<Wire> link = a.triangle(IntStream.rangeClosed(d, 3 * d).toArray());
    for (int k = 0; k < 2 * d; k++) {
      link.add(in.input(entries + k, k / d));
    }
    for (int k = 0; k < d; k++) {
      link.add(a.get(k, k).dividedBy(in.input(entries + d + k, 0).plus(in.input(entries + k, 1))));
    }
    return link;
  }

  /** The unknowns between a pair, from those at its ends, which follow the links' arrays. */
  private List<Wire> between(Wiring in) {
    WireMatrix a = eliminated(in);
    Wire[] u = new Wire[3 * d];
    for (int k = 0; k < 2 * d; k++) {
      u[d + k] = in.input(entries + 2 * d + k % d, 2 * (k / d));
    }
    for (int k = d - 1; k >= 0; k--) {
      Wire rest = a.get(k, 3 * d);
      for (int j = k + 1; j < 3 * d; j++) {
        rest = rest.minus(a.get(k, j).times(u[j]));
      }
      u[k] = rest.dividedBy(a.get(k, k));
    }
    return List.of(u).subList(0, d);
  }

  /** A pair on (middle, left, right, ℓ), with the middle eliminated. */
  private WireMatrix eliminated(Wiring in) {
    WireMatrix a = new WireMatrix(in, 3 * d + 1);
    for (int side = 0; side < 2; side++) {
      for (int i = 0, entry = 0; i <= 2 * d; i++) {
        for (int j = i; j <= 2 * d; j++) {
          a.add(place(side, i), place(side, j), in.input(entry++, side));
        }
      }
    }
    return a.eliminate(d);
  }

  /** Where index i of the first or second link stands in the pair's matrix. */
  private int place(int side, int i) {
    if (i == 2 * d) {
      return 3 * d;
    }
    return side == 0 ? (i + d) % (2 * d) : i < d ? i : i + d;
  }
}
