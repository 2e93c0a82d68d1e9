package org.quadbench.numerics.circuit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.circuit.Wire.Source;

/** Gives the formula of a {@link Circuit} its inputs and constants, and records its steps. */
public final class Wiring {
  private final Precision precision;

  /** A step is known by its source and two numbers: its operands, or an array and an offset. */
  private final Map<List<Object>, Wire> known = new LinkedHashMap<>();

  final List<Wire> wires = new ArrayList<>();
  final Map<Wire, Tap> inputs = new LinkedHashMap<>();

  /** Which array an input reads, and how far from the place of the result. */
  record Tap(int array, int offset) {}

  Wiring(Precision precision) {
    this.precision = precision;
  }

  /** The element of an array at an offset from the position of the result; arrays wrap around. */
  public Wire input(int array, int offset) {
    Wire wire =
        known.computeIfAbsent(
            List.of(Source.INPUT, array, offset), key -> add(Source.INPUT, List.of(), null));
    inputs.put(wire, new Tap(array, offset));
    return wire;
  }

  /** A double. */
  public Wire constant(double value) {
    return constant(precision.real(value));
  }

  /** A precise constant. */
  public Wire constant(Real value) {
    for (Wire wire : wires) {
      if (wire.constant != null
          && wire.constant.doubleValue() == value.doubleValue()
          && wire.constant.compareTo(value) == 0) {
        return wire;
      }
    }
    return add(Source.CONSTANT, List.of(), value);
  }

  Wire step(Source source, Wire a, Wire b) {
    return known.computeIfAbsent(
        List.of(source, a.number, b.number), key -> add(source, List.of(a, b), null));
  }

  private Wire add(Source source, List<Wire> operands, @Nullable Real constant) {
    Wire wire = new Wire(this, wires.size(), source, operands, constant);
    wires.add(wire);
    return wire;
  }
}
