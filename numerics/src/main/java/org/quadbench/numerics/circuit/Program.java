package org.quadbench.numerics.circuit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.circuit.Wire.Source;

/**
 * The steps that the outputs of a formula need, on as few registers as their order allows. The
 * first registers hold the constants, and are never written.
 */
final class Program {
  /** Register {@code to} gets the result from a, b and c; an input reads array a at offset b. */
  record Step(Source source, int to, int a, int b, int c) {}

  final List<Real> constants = new ArrayList<>();
  final Step[] steps;
  final int[] outputs;
  int registers;

  private final int[] uses;
  private final int[] places;
  private final Deque<Integer> free = new ArrayDeque<>();

  Program(Wiring wiring, List<Wire> results) {
    List<Wire> wires = wiring.wires;
    uses = new int[wires.size()];
    places = new int[wires.size()];
    results.forEach(result -> uses[result.number] += 2);
    boolean[] fused = new boolean[wires.size()];
    for (int w = wires.size() - 1; w >= 0; w--) {
      if (uses[w] > 0) {
        wires.get(w).operands.forEach(operand -> uses[operand.number]++);
      }
    }
    for (Wire wire : wires) {
      if (uses[wire.number] > 0 && wire.constant != null) {
        places[wire.number] = registers++;
        constants.add(wire.constant);
      } else if (uses[wire.number] > 0 && lonePosition(wire) >= 0) {
        fused[wire.operands.get(lonePosition(wire)).number] = true;
      }
    }
    List<Step> needed = new ArrayList<>();
    for (Wire wire : wires) {
      if (uses[wire.number] > 0 && wire.constant == null && !fused[wire.number]) {
        Wiring.Tap tap = wiring.inputs.get(wire);
        needed.add(
            tap == null
                ? arithmetic(wire, fused)
                : new Step(Source.INPUT, place(wire), tap.array(), tap.offset(), 0));
      }
    }
    steps = needed.toArray(Step[]::new);
    outputs = results.stream().mapToInt(result -> places[result.number]).toArray();
  }

  /** The operand that is a product with no other use, and can join this step; or −1. */
  private int lonePosition(Wire wire) {
    int first = wire.source == Source.SUM ? 0 : wire.source == Source.DIFFERENCE ? 1 : 2;
    for (int k = 1; k >= first; k--) {
      Wire operand = wire.operands.get(k);
      if (operand.source == Source.PRODUCT && uses[operand.number] == 1) {
        return k;
      }
    }
    return -1;
  }

  private Step arithmetic(Wire wire, boolean[] fused) {
    for (int k = 0; k < 2; k++) {
      Wire product = wire.operands.get(k);
      if (fused[product.number]) {
        int a = read(product.operands.get(0));
        int b = read(product.operands.get(1));
        int c = read(wire.operands.get(1 - k));
        Source both = wire.source == Source.SUM ? Source.PLUS_PRODUCT : Source.MINUS_PRODUCT;
        return new Step(both, place(wire), a, b, c);
      }
    }
    int a = read(wire.operands.get(0));
    int b = read(wire.operands.get(1));
    return new Step(wire.source, place(wire), a, b, b);
  }

  /** The register of an operand, which its last use sets free. */
  private int read(Wire wire) {
    if (--uses[wire.number] == 0 && wire.constant == null) {
      free.push(places[wire.number]);
    }
    return places[wire.number];
  }

  private int place(Wire wire) {
    places[wire.number] = free.isEmpty() ? registers++ : free.pop();
    return places[wire.number];
  }
}
