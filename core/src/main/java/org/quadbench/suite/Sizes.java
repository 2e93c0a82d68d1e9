package org.quadbench.suite;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.quadbench.spi.Limits;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;
import org.quadbench.spi.Value;
import org.quadbench.yaml.Mistakes;

/** Reads the numbers of nodes: one, a list, or a range with a step or a count. */
final class Sizes {
  static final ParameterType<Integer> SIZE = Types.integer(1, Limits.SIZE);

  private final Mistakes mistakes;
  private long total;

  Sizes(Mistakes mistakes) {
    this.mistakes = mistakes;
  }

  /** Distinct and increasing. */
  List<Integer> read(Value value) {
    List<Value> items = Mistakes.items(value);
    if (items.isEmpty()) {
      mistakes.add(value, "sizes", "must not be an empty list");
    }
    BitSet sizes = new BitSet();
    for (Value item : items) {
      if (item instanceof Value.Entries) {
        int[] range = range(item).limit(Limits.POINTS + 1).toArray();
        IntStream.of(range).forEach(sizes::set);
        total += range.length;
        if (total > Limits.POINTS) {
          throw mistakes.fatal(
              item, "sizes", "takes the suite past the limit of " + Limits.POINTS + " points");
        }
      } else {
        mistakes.read(item, "sizes", SIZE).ifPresent(sizes::set);
      }
    }
    return sizes.stream().boxed().toList();
  }

  private IntStream range(Value value) {
    long before = mistakes.count();
    Map<String, Value> fields = mistakes.fields(value, "sizes", "from", "to", "step", "count");
    Map<String, Integer> numbers = new LinkedHashMap<>();
    fields.forEach(
        (key, given) ->
            mistakes.read(given, "sizes." + key, SIZE).ifPresent(n -> numbers.put(key, n)));
    if (!fields.containsKey("from") || !fields.containsKey("to")) {
      mistakes.add(value, "sizes", "a range needs both 'from' and 'to'");
    }
    if (fields.containsKey("step") && fields.containsKey("count")) {
      mistakes.add(value, "sizes", "takes 'step' or 'count', not both");
    }
    int from = numbers.getOrDefault("from", 1);
    int to = numbers.getOrDefault("to", Limits.SIZE);
    Integer count = numbers.get("count");
    if (from > to) {
      mistakes.add(value, "sizes", "'from' (" + from + ") must not be above 'to' (" + to + ")");
    } else if (count != null && count == 1 && from < to) {
      mistakes.add(value, "sizes.count", "must be at least 2, for 'from' and 'to'");
    }
    if (mistakes.count() > before) {
      return IntStream.empty();
    }
    if (count == null) {
      int step = numbers.getOrDefault("step", 1);
      return IntStream.iterate(from, n -> n <= to, n -> n + step);
    }
    double ratio = (double) to / from;
    return IntStream.range(0, count)
        .map(i -> (int) Math.round(from * StrictMath.pow(ratio, i / Math.max(1.0, count - 1))));
  }
}
