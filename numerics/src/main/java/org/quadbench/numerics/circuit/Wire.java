package org.quadbench.numerics.circuit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Real;

/**
 * One number in the formula of a {@link Circuit}. Arithmetic on wires records a step, unless the
 * step is known already, has only constants, or is as trivial as x + 0, x·1, x·0 or x/x.
 */
public final class Wire {
  /** Where the number comes from. The last two are c + a·b and c − a·b, each rounded twice. */
  enum Source {
    CONSTANT,
    INPUT,
    SUM,
    DIFFERENCE,
    PRODUCT,
    QUOTIENT,
    PLUS_PRODUCT,
    MINUS_PRODUCT
  }

  private final Wiring wiring;

  /** Counts the wires of a circuit, so that operands come before their results. */
  final int number;

  final Source source;
  final List<Wire> operands;
  final @Nullable Real constant;

  Wire(Wiring wiring, int number, Source source, List<Wire> operands, @Nullable Real constant) {
    this.wiring = wiring;
    this.number = number;
    this.source = source;
    this.operands = operands;
    this.constant = constant;
  }

  /** The sum. */
  public Wire plus(Wire other) {
    if (constant != null && other.constant != null) {
      return wiring.constant(constant.plus(other.constant));
    }
    return is(0) ? other : other.is(0) ? this : commuting(Source.SUM, other);
  }

  /** The difference. */
  public Wire minus(Wire other) {
    if (constant != null && other.constant != null) {
      return wiring.constant(constant.minus(other.constant));
    }
    return other.is(0) ? this : wiring.step(Source.DIFFERENCE, this, other);
  }

  /** The product. */
  public Wire times(Wire other) {
    if (constant != null && other.constant != null) {
      return wiring.constant(constant.times(other.constant));
    }
    if (is(0) || other.is(1)) {
      return this;
    }
    return is(1) || other.is(0) ? other : commuting(Source.PRODUCT, other);
  }

  /** The product with a double. */
  public Wire times(double factor) {
    return times(wiring.constant(factor));
  }

  /** The quotient. */
  public Wire dividedBy(Wire other) {
    if (other.constant != null) {
      return times(wiring.constant(other.constant.pow(-1)));
    }
    if (equals(other)) {
      return wiring.constant(1);
    }
    return is(0) ? this : wiring.step(Source.QUOTIENT, this, other);
  }

  /** The quotient by a double. */
  public Wire dividedBy(double divisor) {
    return dividedBy(wiring.constant(divisor));
  }

  /** The negative. */
  public Wire negate() {
    return times(-1);
  }

  private boolean is(int value) {
    return constant != null && constant.plus(-value).signum() == 0;
  }

  private Wire commuting(Source step, Wire other) {
    return number < other.number ? wiring.step(step, this, other) : wiring.step(step, other, this);
  }
}
