package org.quadbench.kernels.sobolev;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.circuit.Circuit;
import org.quadbench.numerics.circuit.Wire;
import org.quadbench.numerics.circuit.Wiring;

/** The formulas of {@link Splines} at one precision. The gaps are their first array. */
final class SplineFormulas {
  final int s;
  private final Precision precision;
  final Real c;

  /** The gap's part of G and of ∫ N_i ψ⁰; their sums over the gaps; and the band's residual. */
  final Circuit parts;

  final Circuit sums;
  final Circuit residual;

  /** From the solution for ψ⁰: the gap's part of V. */
  final Circuit square;

  final Supplier<Circuit> bestWeights;

  /** From b: y/c. */
  final Supplier<Circuit> moments;

  /** From a/c, w* and its factor: K⁻¹b. */
  final Supplier<Circuit> jumps;

  /** The most that errors of size 1 in b can make of y_i. */
  final Supplier<Circuit> noise;

  SplineFormulas(Sobolev axis, Precision precision) {
    this.s = axis.order();
    this.precision = precision;
    c = precision.pi().scalb(1).pow(2 * s).times(axis.weight());
    parts = new Circuit(precision, this::parts);
    sums = new Circuit(precision, this::sums);
    residual = new Circuit(precision, in -> CyclicBand.residual(in, s));
    square = one(this::square).get();
    bestWeights = one(this::bestWeight);
    moments = one(in -> gap(in, 0).moment(second(in)).dividedBy(in.constant(c)));
    jumps = one(this::jump);
    noise = one(in -> gap(in, 0).moment(i -> in.constant(i % 2 == 0 ? 1 : -1)));
  }

  private Supplier<Circuit> one(Function<Wiring, Wire> formula) {
    return Suppliers.memoize(() -> new Circuit(precision, in -> List.of(formula.apply(in))));
  }

  private SplineGap gap(Wiring in, int e) {
    return new SplineGap(in, s, e);
  }

  private static IntFunction<Wire> second(Wiring in) {
    return i -> in.input(1, i);
  }

  /** For each N_i on the gap, its integrals against N_i, …, N_e and ψ⁰. */
  private List<Wire> parts(Wiring in) {
    SplineGap gap = gap(in, 0);
    List<Wire> parts = new ArrayList<>();
    for (int i = 0; i > -s; i--) {
      for (int j = i; j <= 0; j++) {
        parts.add(gap.integral(gap.spline(i), gap.spline(j)));
      }
      parts.add(gap.integral(gap.spline(i), gap.monospline(j -> in.constant(0))));
    }
    return parts;
  }

  /** The s diagonals of G, and then the right side. */
  private List<Wire> sums(Wiring in) {
    Wire[] sums = new Wire[s + 1];
    Arrays.fill(sums, in.constant(0));
    for (int e = 0, part = 0; e < s; e++) {
      for (int d = 0; d <= e; d++) {
        sums[d] = sums[d].plus(in.input(part++, e));
      }
      sums[s] = sums[s].plus(in.input(part++, e));
    }
    return List.of(sums);
  }

  private Wire square(Wiring in) {
    Wire[] psi = gap(in, 0).monospline(second(in));
    return gap(in, 0).integral(psi, psi);
  }

  /** A weight is the step down of ψ^(s−1), which has the slope 1 between nodes. */
  private Wire bestWeight(Wiring in) {
    Wire before = gap(in, -1).monosplineTop(second(in)).plus(gap(in, -1).length());
    return before.minus(gap(in, 0).monosplineTop(second(in)));
  }

  private Wire jump(Wiring in) {
    Wire jump = gap(in, 0).top(second(in)).minus(gap(in, -1).top(second(in)));
    return jump.times(s % 2 == 0 ? 1 : -1).plus(in.input(2, 0).times(in.input(3, 0)));
  }
}
