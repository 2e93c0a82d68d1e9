package org.quadbench.samplers.spectral;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.function.IntFunction;

/** A set-up that depends on N alone, kept for the sizes last used. It is thread-safe. */
final class BySize<T> {
  private final Cache<Integer, T> kept =
      CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(128).softValues().build();
  private final IntFunction<T> maker;

  BySize(IntFunction<T> maker) {
    this.maker = maker;
  }

  T at(int n) {
    return kept.asMap().computeIfAbsent(n, maker::apply);
  }
}
