package org.quadbench.kernels.axis;

import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Function;
import org.quadbench.numerics.Precision;

/** Constants that are computed once for each precision. */
public final class Cached<T> {
  private final ConcurrentMap<Integer, T> byBits = new ConcurrentHashMap<>();
  private final Function<Precision, T> formula;

  public Cached(Function<Precision, T> formula) {
    this.formula = formula;
  }

  public T at(Precision precision) {
    T known = byBits.get(precision.bits());
    return known != null
        ? known
        : byBits.computeIfAbsent(precision.bits(), bits -> formula.apply(precision));
  }
}
