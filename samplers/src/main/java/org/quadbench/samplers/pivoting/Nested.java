package org.quadbench.samplers.pivoting;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.KernelRows;
import org.quadbench.samplers.pointset.Sobol;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Headway;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.measure.Atoms;

/** Nodes that are chosen one by one from fixed candidates, so that all sizes share one sequence. */
public final class Nested implements Sampler {
  /** A way to choose. Each call has the choices of the last, and at most one more. */
  @FunctionalInterface
  public interface Chooser {
    /** The position of the next node among the candidates. */
    int after(List<Integer> chosen);
  }

  private record Sequence(Nodes candidates, Chooser chooser, List<Integer> chosen) {}

  /** The default, which on a data set stands for all its rows. */
  public static final int USUAL_CANDIDATES = 4096;

  private final Kernel kernel;
  private final int candidates;
  private final BiFunction<Kernel, Nodes, Chooser> chooser;
  private final int rowBytes;
  private SoftReference<@Nullable Sequence> kept = new SoftReference<>(null);

  /** {@code rowBytes} is what the chooser keeps for each candidate and node. */
  public Nested(
      Kernel kernel, int candidates, BiFunction<Kernel, Nodes, Chooser> chooser, int rowBytes) {
    kernel.require(Capability.VALUES);
    kernel.require(Capability.EMBEDDING);
    this.kernel = kernel;
    Optional<Atoms> atoms = kernel.measure().find(Atoms.class);
    this.candidates =
        atoms
            .map(
                all ->
                    candidates == USUAL_CANDIDATES ? all.size() : Math.min(candidates, all.size()))
            .orElse(candidates);
    this.chooser = chooser;
    this.rowBytes = rowBytes;
  }

  @Override
  public synchronized Nodes draw(int n, Rng rng) {
    Sequence sequence = kept.get();
    if (sequence == null) {
      Nodes points =
          kernel
              .measure()
              .find(Atoms.class)
              .map(this::spreadOver)
              .orElseGet(() -> new Sobol(kernel.measure(), false).plain(candidates));
      sequence = new Sequence(points, chooser.apply(kernel, points), new ArrayList<>());
      kept = new SoftReference<>(sequence);
    }
    List<Integer> chosen = sequence.chosen();
    while (chosen.size() < n) {
      chosen.add(sequence.chooser().after(chosen));
      Headway.spent(cost(chosen.size()));
    }
    return Nodes.of(
        chosen.stream().limit(n).map(sequence.candidates()::point).toArray(double[][]::new));
  }

  private Nodes spreadOver(Atoms atoms) {
    int[] positions = new int[candidates];
    Arrays.setAll(positions, i -> (int) ((long) i * atoms.size() / candidates));
    return Nodes.ofAxes(KernelRows.select(atoms.axes(), positions));
  }

  @Override
  public void check(int n) {
    if (n > candidates) {
      throw new NotApplicable("needs at least N candidates, and has " + candidates);
    }
  }

  @Override
  public boolean random() {
    return false;
  }

  @Override
  public double bytes(int n) {
    return candidates * (256 + 64.0 * kernel.measure().dimension() + (double) rowBytes * n);
  }

  @Override
  public double cost(int n) {
    return (100.0 * kernel.measure().dimension() + rowBytes * n / 8.0) * candidates * n;
  }
}
