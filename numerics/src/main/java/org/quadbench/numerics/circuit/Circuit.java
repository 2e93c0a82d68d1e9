package org.quadbench.numerics.circuit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.circuit.Program.Step;
import org.quadbench.numerics.loops.Elementwise;
import org.quadbench.numerics.loops.Rows;

/**
 * A formula of +, −, × and ÷ from some elements of arrays to one element of each result. It is
 * written for single numbers, runs at any precision, and is immutable and thread-safe.
 *
 * <p>It goes through the arrays a block at a time. In doubles the steps work in place on blocks
 * that stay in the cache, which is five times as fast as a new array for each.
 */
public final class Circuit {
  private static final int BLOCK = 256;

  private static final ThreadLocal<List<double[]>> SCRATCH =
      ThreadLocal.withInitial(ArrayList::new);

  private final Precision precision;
  private final Program program;
  private final List<Reals> constants;

  /** Each thread's view of the constants and of its scratch blocks. */
  @SuppressWarnings("ThreadLocalUsage") // one for each circuit, and few circuits are made
  private final ThreadLocal<double[][]> registers = ThreadLocal.withInitial(this::registers);

  /** Records the formula, whose wires are the results. */
  public Circuit(Precision precision, Function<Wiring, List<Wire>> formula) {
    Wiring wiring = new Wiring(precision);
    this.precision = precision;
    this.program = new Program(wiring, formula.apply(wiring));
    this.constants = program.constants.stream().map(c -> precision.fill(BLOCK, c)).toList();
  }

  /** The results at each position of the first array. */
  public List<Reals> run(List<Reals> arrays) {
    return run(arrays, 0, arrays.get(0).size(), 1);
  }

  /** At least one result, at the positions {@code first}, {@code first + stride}, … */
  public List<Reals> run(List<Reals> arrays, int first, int count, int stride) {
    return precision.equals(Precision.DOUBLE)
        ? inPlace(arrays, first, count, stride)
        : byArrays(arrays, first, count, stride);
  }

  private List<Reals> byArrays(List<Reals> arrays, int first, int count, int stride) {
    List<List<Reals>> blocks = new ArrayList<>();
    Arrays.stream(program.outputs).forEach(output -> blocks.add(new ArrayList<>()));
    Reals[] r = new Reals[program.registers];
    for (int from = 0; from < count; from += BLOCK) {
      int size = Math.min(BLOCK, count - from);
      int at = first + stride * from;
      for (int k = 0; k < constants.size(); k++) {
        r[k] = size == BLOCK ? constants.get(k) : constants.get(k).slice(0, size);
      }
      for (Step s : program.steps) {
        r[s.to()] =
            switch (s.source()) {
              case SUM -> r[s.a()].plus(r[s.b()]);
              case DIFFERENCE -> r[s.a()].minus(r[s.b()]);
              case PRODUCT -> r[s.a()].times(r[s.b()]);
              case QUOTIENT -> r[s.a()].dividedBy(r[s.b()]);
              case PLUS_PRODUCT -> r[s.c()].plus(r[s.a()].times(r[s.b()]));
              case MINUS_PRODUCT -> r[s.c()].minus(r[s.a()].times(r[s.b()]));
              default -> read(arrays.get(s.a()), at + s.b(), stride, size);
            };
      }
      for (int k = 0; k < blocks.size(); k++) {
        blocks.get(k).add(r[program.outputs[k]]);
      }
    }
    return blocks.stream().map(Reals::concat).toList();
  }

  private static Reals read(Reals array, int first, int stride, int size) {
    if (stride == 1 && first >= 0 && first + size <= array.size()) {
      return array.slice(first, first + size);
    }
    return array.select(size, i -> Math.floorMod(first + stride * i, array.size()));
  }

  private List<Reals> inPlace(List<Reals> arrays, int first, int count, int stride) {
    double[][] r = registers.get();
    double[][] results = Rows.zeros(program.outputs.length, count);
    for (int from = 0; from < count; from += BLOCK) {
      int size = Math.min(BLOCK, count - from);
      int at = first + stride * from;
      for (Step s : program.steps) {
        double[] z = r[s.to()];
        switch (s.source()) {
          case SUM -> Elementwise.sum(z, r[s.a()], r[s.b()], size);
          case DIFFERENCE -> Elementwise.difference(z, r[s.a()], r[s.b()], size);
          case PRODUCT -> Elementwise.product(z, r[s.a()], r[s.b()], size);
          case QUOTIENT -> Elementwise.quotient(z, r[s.a()], r[s.b()], size);
          case PLUS_PRODUCT -> Elementwise.plusProduct(z, r[s.c()], r[s.a()], r[s.b()], size);
          case MINUS_PRODUCT -> Elementwise.minusProduct(z, r[s.c()], r[s.a()], r[s.b()], size);
          default -> read(z, Storage.high(arrays.get(s.a())), at + s.b(), stride, size);
        }
      }
      for (int k = 0; k < results.length; k++) {
        System.arraycopy(r[program.outputs[k]], 0, results[k], from, size);
      }
    }
    List<Reals> wrapped = new ArrayList<>(results.length);
    for (double[] result : results) {
      wrapped.add(precision.of(result));
    }
    return wrapped;
  }

  private static void read(double[] z, double[] array, int first, int stride, int size) {
    int at = first >= 0 && first < array.length ? first : Math.floorMod(first, array.length);
    if (stride == 1) {
      for (int done = 0; done < size; at = 0) {
        int length = Math.min(size - done, array.length - at);
        System.arraycopy(array, at, z, done, length);
        done += length;
      }
      return;
    }
    for (int i = 0; i < size; i++) {
      z[i] = array[at];
      at = at + stride < array.length ? at + stride : (at + stride) % array.length;
    }
  }

  private double[][] registers() {
    List<double[]> scratch = SCRATCH.get();
    double[][] r = new double[program.registers][];
    int fixed = constants.size();
    while (scratch.size() < r.length - fixed) {
      scratch.add(new double[BLOCK]);
    }
    for (int k = 0; k < r.length; k++) {
      r[k] = k < fixed ? Storage.high(constants.get(k)) : scratch.get(k - fixed);
    }
    return r;
  }
}
