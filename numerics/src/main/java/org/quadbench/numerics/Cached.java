package org.quadbench.numerics;

import java.util.function.Function;

/** Constants that are computed once for each precision. */
public final class Cached<T> extends Memo<Precision, T> {
  /** Does not call the formula yet. */
  public Cached(Function<Precision, T> formula) {
    super(formula);
  }
}
