package org.quadbench.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.ToDoubleFunction;
import org.quadbench.results.Shard;

/**
 * Cuts batches among shards. Each shard gets the same number of every batch's repetitions, so that
 * a wrong estimate of cost does little harm; those left over go to the shards with the least work.
 */
final class Sharding {
  private record Load(double cost, int shard) {}

  private Sharding() {}

  /** One shard's part of batches that come dearest first. */
  static List<Batch> part(List<Batch> batches, ToDoubleFunction<Batch> cost, Shard shard) {
    PriorityQueue<Load> loads =
        new PriorityQueue<>(Comparator.comparingDouble(Load::cost).thenComparingInt(Load::shard));
    for (int index = 1; index <= shard.count(); index++) {
      loads.add(new Load(0, index));
    }
    List<Batch> part = new ArrayList<>();
    for (Batch batch : batches) {
      int size = batch.size() / shard.count();
      int from = batch.from() + size * (shard.index() - 1);
      double each = cost.applyAsDouble(batch);
      for (int left = batch.size() % shard.count(); left > 0; left--) {
        Load least = loads.remove();
        loads.add(new Load(least.cost() + each, least.shard()));
        from += least.shard() < shard.index() ? 1 : 0;
        size += least.shard() == shard.index() ? 1 : 0;
      }
      if (size > 0) {
        part.add(batch.between(from, from + size));
      }
    }
    return part;
  }
}
