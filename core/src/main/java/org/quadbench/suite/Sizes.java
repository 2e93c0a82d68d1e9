package org.quadbench.suite;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.quadbench.spi.Limits;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;
import org.quadbench.yaml.Field;
import org.quadbench.yaml.Mistakes;

/** Reads the numbers of nodes: one, a list, or a range with a step or a count. */
final class Sizes {
  static final ParameterType<Integer> SIZE = Types.integer(1, Limits.SIZE);

  private static final List<String> RANGE_KEYS = List.of("from", "to", "step", "count");

  private final Mistakes mistakes;
  private long total;

  Sizes(Mistakes mistakes) {
    this.mistakes = mistakes;
  }

  /** Distinct and increasing, if they are given. */
  Optional<List<Integer>> read(Field field) {
    BitSet sizes = new BitSet();
    for (Field item : field.someItems()) {
      if (item.isMapping()) {
        int[] range = range(item).limit(Limits.POINTS + 1).toArray();
        IntStream.of(range).forEach(sizes::set);
        total += range.length;
        if (total > Limits.POINTS) {
          throw mistakes.fatal(
              item.value(),
              "sizes",
              "takes the suite past the limit of " + Limits.POINTS + " points");
        }
      } else {
        item.read(SIZE).ifPresent(sizes::set);
      }
    }
    return field.isGiven() ? Optional.of(sizes.stream().boxed().toList()) : Optional.empty();
  }

  private IntStream range(Field range) {
    long before = mistakes.count();
    range.withKeys(RANGE_KEYS);
    int from = range.get("from").as("sizes.from").read(SIZE).orElse(1);
    int to = range.get("to").as("sizes.to").read(SIZE).orElse(Limits.SIZE);
    int step = range.get("step").as("sizes.step").read(SIZE).orElse(1);
    int count = range.get("count").as("sizes.count").read(SIZE).orElse(0);
    if (!range.get("from").isGiven() || !range.get("to").isGiven()) {
      range.refuse("a range needs both 'from' and 'to'");
    }
    if (range.get("step").isGiven() && range.get("count").isGiven()) {
      range.refuse("takes 'step' or 'count', not both");
    }
    if (from > to) {
      range.refuse("'from' (" + from + ") must not be above 'to' (" + to + ")");
    } else if (count == 1 && from < to) {
      range.as("sizes.count").refuse("must be at least 2, for 'from' and 'to'");
    }
    if (mistakes.count() > before) {
      return IntStream.empty();
    }
    if (count == 0) {
      return IntStream.iterate(from, n -> n <= to, n -> n + step);
    }
    double ratio = (double) to / from;
    return IntStream.range(0, count)
        .map(i -> (int) Math.round(from * StrictMath.pow(ratio, i / Math.max(1.0, count - 1))));
  }
}
