package org.quadbench.numerics.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.FixedPoint;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;

/** Immutable rows of arbitrary precision. They are factored in fixed point. */
final class BigDense extends Dense {
  private final List<Reals> rows;

  BigDense(List<Reals> rows) {
    super(rows.get(0).precision(), rows.size(), rows.get(0).size());
    this.rows = List.copyOf(rows);
  }

  @Override
  Reals row(int i) {
    return rows.get(i);
  }

  /** The position in row i of column j. */
  private int place(int i, int j) {
    return j - width + row(i).size();
  }

  /** Row i from the diagonal on. */
  private Reals upper(int i) {
    return place(i, i) == 0 ? row(i) : row(i).slice(place(i, i), row(i).size());
  }

  @Override
  Reals column(int j) {
    return Storage.oneOfEach(rows, i -> j);
  }

  @Override
  long magnitude(int i, int j) {
    return Storage.magnitude(row(i), place(i, j));
  }

  @Override
  Dense transposed() {
    return new BigDense(IntStream.range(0, width).mapToObj(this::column).toList());
  }

  @Override
  Dense copy() {
    return this;
  }

  @Override
  Dense mirrored() {
    return new BigDense(IntStream.range(0, height).mapToObj(this::whole).toList());
  }

  private Reals whole(int i) {
    return i == 0
        ? row(0)
        : Reals.concat(List.of(Storage.oneOfEach(rows.subList(0, i), k -> place(k, i)), upper(i)));
  }

  @Override
  Dense plusDiagonal(Reals d) {
    Reals diagonal = Storage.oneOfEach(rows, i -> place(i, i)).plus(d);
    List<Reals> sum = new ArrayList<>();
    for (int i = 0; i < height; i++) {
      sum.add(Reals.concat(List.of(diagonal.slice(i, i + 1), upper(i).slice(1, width - i))));
    }
    return new BigDense(sum);
  }

  @Override
  Reals combination(Reals a) {
    return Storage.combination(a, rows);
  }

  /** S⁻¹ BᵀB S⁻¹, where B = √γ A S, and the powers of two in S bring each column just below 1. */
  @Override
  Dense weightedGram(Reals gamma) {
    Reals roots = gamma.sqrt();

    int[] scales = new int[width];
    Arrays.setAll(scales, j -> scale(roots, width - 1 - j));
    FixedColumns b = new FixedColumns(precision, height, width);
    for (int k = 0; k < height; k++) {
      b.add(FixedPoint.of(row(k).reversed().scalb(scales).times(roots.get(k))).trimmed(width));
    }
    List<Reals> gram = new ArrayList<>();
    for (int last = width - 1; last >= 0; last--) {
      FixedPoint negative = FixedPoint.zeros(precision, last + 1);
      negative.raise(0);
      b.subtractProducts(negative, last);
      int own = scales[last];
      int[] back = Arrays.stream(scales, 0, last + 1).map(other -> -own - other).toArray();
      gram.add(negative.toReals().negate().scalb(back).reversed());
    }
    return new BigDense(gram);
  }

  private int scale(Reals roots, int j) {
    long largest = 2 * Real.ZERO_MAGNITUDE;
    for (int k = 0; k < height; k++) {
      largest = Math.max(largest, Storage.magnitude(roots, k) + magnitude(k, j));
    }
    return largest < Real.ZERO_MAGNITUDE / 2 ? 0 : Cap.onScale(-largest);
  }

  @Override
  Inverse factor(boolean symmetric, Pivots pivots) {
    return symmetric ? new FixedCholesky(this::upper, height, pivots) : new FixedLu(rows, pivots);
  }
}
