package org.quadbench.samplers.pivoting;

import com.google.common.primitives.Ints;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.samplers.pointset.Sobol;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Headway;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Work;
import org.quadbench.spi.measure.Atoms;

/** Nodes that are chosen one by one from fixed candidates, so that all sizes share one sequence. */
public final class Nested implements Sampler {
  /**
   * A way to choose, at one precision. If it throws {@link Imprecise}, it is made again a rung up.
   */
  @FunctionalInterface
  public interface Chooser {
    /** The position of the next node among the candidates. {@code chosen} only ever grows. */
    int after(List<Integer> chosen);
  }

  /** The default, which on a data set stands for all its rows. */
  public static final int USUAL_CANDIDATES = 4096;

  private final Kernel kernel;
  private final Optional<Atoms> atoms;
  private final int candidates;
  private final BiFunction<Kernel, Points, Chooser> chooser;
  private final int rowBytes;
  private SoftReference<@Nullable Sequence> kept = new SoftReference<>(null);

  /** {@code rowBytes} is what the chooser keeps for each candidate and node. */
  public Nested(
      Kernel kernel, int candidates, BiFunction<Kernel, Points, Chooser> chooser, int rowBytes) {
    kernel.require(Capability.VALUES);
    kernel.require(Capability.EMBEDDING);
    this.kernel = kernel;
    atoms = kernel.measure().find(Atoms.class);
    if (atoms.isEmpty()) {
      kernel.measure().cubeMap(); // for the Sobol points
    }
    int most = atoms.map(Atoms::size).orElse(candidates);
    this.candidates = candidates == USUAL_CANDIDATES ? most : Math.min(candidates, most);
    this.chooser = chooser;
    this.rowBytes = rowBytes;
  }

  @Override
  public synchronized Nodes draw(int n, Rng rng) {
    Sequence sequence = kept.get();
    if (sequence == null) {
      sequence = new Sequence();
      kept = new SoftReference<>(sequence);
    }
    return sequence.first(n);
  }

  /** The nodes so far, and what it takes to choose more. */
  private final class Sequence {
    private final Points points = atoms.map(this::spreadOver).orElseGet(this::sobol);
    private final DrawPrecision ladder = new DrawPrecision(kernel);
    private final Function<Precision, Chooser> choosers =
        DrawPrecision.keepingLast(p -> chooser.apply(kernel, points.to(p)));
    private final List<Integer> chosen = new ArrayList<>();

    Nodes first(int n) {
      while (chosen.size() < n) {
        chosen.add(ladder.climb(chosen.size(), p -> choosers.apply(p).after(chosen)));
        Headway.spent(work(chosen.size()).operations());
      }
      return Nodes.of(points.select(Ints.toArray(chosen.subList(0, n))));
    }

    private Points spreadOver(Atoms atoms) {
      int[] positions = new int[candidates];
      Arrays.setAll(positions, i -> (int) ((long) i * atoms.size() / candidates));
      return Points.ofAxes(Precision.DOUBLE, Rows.select(atoms.axes(), positions));
    }

    private Points sobol() {
      Sobol sobol = new Sobol(kernel.measure(), Sobol.Scramble.NONE, 0, 1);
      return sobol.unscrambled(candidates).at(Precision.DOUBLE);
    }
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
  public Work work(int n) {
    int d = kernel.measure().dimension();
    double row = (double) rowBytes * n;
    return new Work(candidates * (256 + 64.0 * d + row), (100.0 * d + row / 8) * candidates * n);
  }
}
