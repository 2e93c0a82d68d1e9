package org.quadbench.numerics;

import com.google.common.cache.CacheBuilder;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Function;

/** The values of a function, each computed when it is first asked for. It is thread-safe. */
public sealed class Memo<K, V> permits Cached {
  private final ConcurrentMap<K, V> known;
  private final Function<K, V> function;

  /** Keeps every value, so that equal keys share one object. */
  public Memo(Function<K, V> function) {
    this(new ConcurrentHashMap<>(), function);
  }

  private Memo(ConcurrentMap<K, V> known, Function<K, V> function) {
    this.known = known;
    this.function = function;
  }

  /** Keeps values only while there is memory to spare. */
  public static <K, V> Memo<K, V> soft(Function<K, V> function) {
    return new Memo<>(CacheBuilder.newBuilder().softValues().<K, V>build().asMap(), function);
  }

  /** The same, and at most so many values: those last used. */
  public static <K, V> Memo<K, V> ofRecent(int most, Function<K, V> function) {
    return new Memo<>(
        CacheBuilder.newBuilder().maximumSize(most).softValues().<K, V>build().asMap(), function);
  }

  /** The value. Threads that want the same one wait for one computation. */
  public V at(K key) {
    V value = known.get(key);
    return value != null ? value : known.computeIfAbsent(key, function);
  }
}
