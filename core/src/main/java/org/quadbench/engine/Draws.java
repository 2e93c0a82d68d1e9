package org.quadbench.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.quadbench.numerics.Decimal;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.plan.Series;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.trial.Trials;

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
        given != null ? given.get(repetition) : sampler.draw(n, Rng.keyed(key(n, repetition)));
    if (nodes.size() != n) {
      throw new IllegalStateException("the sampler gave " + nodes.size() + " nodes, not " + n);
    }
    if (nodes.dimension() != measure.dimension()) {
      String found = nodes.dimension() + ", not " + measure.dimension();
      throw new IllegalStateException("the sampler gave a node of dimension " + found);
    }
    // The coordinates of structured nodes may never be needed, and the test kit has checked them.
    if (nodes.structure(Object.class).isEmpty() && !withinBox(nodes.at(Precision.DOUBLE))) {
      IntStream.range(0, n).mapToObj(nodes::point).forEach(this::requireInDomain);
    }
    return nodes;
  }

  /** The random numbers for the companion draw of a repetition. */
  Rng companionRng(int n, int repetition) {
    return Rng.keyed(key(n, repetition) + "\ncompanion");
  }

  private String key(int n, int repetition) {
    return stream + "\n" + n + "\n" + repetition;
  }

  /** The trials on nodes of this sampler that took so long to draw. */
  public Trials trials(Nodes nodes, double seconds) {
    return Trials.of(sampler, nodes, seconds);
  }

  /** Whether the domain is a box that holds all the points, which is quick to see axis by axis. */
  private boolean withinBox(Points points) {
    boolean inside = measure.domain().isBox();
    for (int a = 0; inside && a < measure.dimension(); a++) {
      double lower = Math.max(-Double.MAX_VALUE, measure.domain().lower(a));
      double upper = Math.min(Double.MAX_VALUE, measure.domain().upper(a));
      inside = Rows.between(Storage.high(points.axis(a)), lower, upper);
    }
    return inside;
  }

  private void requireInDomain(double[] x) {
    if (!measure.contains(x)) {
      String at = Arrays.stream(x).mapToObj(Decimal::of).collect(Collectors.joining(", "));
      throw new IllegalStateException("the sampler gave a node outside the domain: (" + at + ")");
    }
  }
}
