package org.quadbench.spi;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.quadbench.numerics.Decimal;

/** The function g of the integral ∫ f g dω: the constant 1, or a finite sum of basis functions. */
public record Target(String text, List<Term> terms) {
  /** g = 1, the only target without terms. */
  public static final Target ONE = new Target("one", List.of());

  /** A coefficient that is not zero, of the basis function with this index (from 0). */
  public record Term(int index, double coefficient) {}

  /** g = φ_m, with m counted from 1. */
  public static Target basisFunction(int m) {
    return new Target("e" + m, List.of(new Term(m - 1, 1)));
  }

  /** g = Σ coefficients[m]·φ_{m+1}. */
  public static Target of(List<Double> coefficients) {
    List<Term> terms =
        IntStream.range(0, coefficients.size())
            .filter(m -> coefficients.get(m) != 0)
            .mapToObj(m -> new Term(m, coefficients.get(m)))
            .toList();
    if (terms.isEmpty()) {
      throw new BadInput("needs a coefficient that is not zero");
    }
    return new Target(
        coefficients.stream()
            .map(Decimal::of)
            .collect(Collectors.joining(", ", "{coefficients: [", "]}")),
        terms);
  }

  /** Whether g = 1. */
  public boolean isOne() {
    return terms.isEmpty();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Target target && text.equals(target.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }
}
