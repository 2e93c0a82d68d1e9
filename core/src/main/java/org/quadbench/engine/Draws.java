package org.quadbench.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.quadbench.numerics.Decimal;
import org.quadbench.numerics.Rng;
import org.quadbench.plan.Series;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;

/** The node sets of one sampler under one seed. It is immutable and thread-safe. */
public final class Draws {
  private final String stream;
  private final Sampler sampler;
  private final Measure measure;
  private final Map<Integer, List<Nodes>> sets;

  /** The kernel is left out of the seed, so that comparisons are paired. */
  public Draws(long seed, Series.Made<Sampler> sampler, Measure measure) {
    this.sampler = sampler.plugin();
    this.measure = measure;
    this.stream = seed + "\n" + sampler.choice().text();
    this.sets =
        this.sampler.sets().stream()
            .collect(Collectors.groupingBy(Nodes::size, TreeMap::new, Collectors.toList()));
  }

  /**
   * The n nodes of a repetition, which counts from 0.
   *
   * @throws IllegalStateException if the sampler gives anything but n points of the domain
   */
  public Nodes nodes(int n, int repetition) {
    List<Nodes> given = sets.get(n);
    Nodes nodes =
        given != null
            ? given.get(repetition)
            : sampler.draw(n, Rng.keyed(stream + "\n" + n + "\n" + repetition));
    if (nodes.size() != n) {
      throw new IllegalStateException("the sampler gave " + nodes.size() + " nodes, not " + n);
    }
    for (int i = 0; i < n; i++) {
      double[] x = nodes.point(i);
      if (x.length != measure.dimension()) {
        throw new IllegalStateException(
            "the sampler gave a node of dimension " + x.length + ", not " + measure.dimension());
      }
      if (!measure.contains(x)) {
        throw new IllegalStateException(
            Arrays.stream(x)
                .mapToObj(Decimal::of)
                .collect(
                    Collectors.joining(
                        ", ", "the sampler gave a node outside the domain: (", ")")));
      }
    }
    return nodes;
  }
}
