package org.quadbench.estimators;

import java.util.Arrays;
import java.util.stream.Stream;
import org.quadbench.numerics.Decimal;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;
import org.quadbench.spi.Value;

/** The sequence γ_m that weighs the basis functions: σ_m^p, m^−a or q^m. */
record Gamma(Family family, double parameter) {
  static final Gamma SIGMA = new Gamma(Family.SIGMA_POWER, 1);
  private static final Gamma ONE = new Gamma(Family.POLYNOMIAL, 0);
  private static final String ALLOWED =
      "sigma, one, {sigma-power: p}, {polynomial: a} or {geometric: q}";
  static final ParameterType<Gamma> TYPE = Types.of(ALLOWED, Gamma::read, Gamma::text);

  enum Family {
    SIGMA_POWER("sigma-power", Types.number(0, 100)),
    POLYNOMIAL("polynomial", Types.number(0, 100)),
    GEOMETRIC("geometric", Types.number(1e-6, 1));

    private final String key;

    @SuppressWarnings("ImmutableEnumChecker") // parameter types hold no state
    private final ParameterType<Double> type;

    Family(String key, ParameterType<Double> type) {
      this.key = key;
      this.type = type;
    }
  }

  private static Gamma read(Value value, ParameterType.Context context) {
    if (value instanceof Value.Entries map && map.entries().size() == 1) {
      Value.Entry entry = map.entries().get(0);
      for (Family family : Family.values()) {
        if (family.key.equalsIgnoreCase(entry.key().text())) {
          return new Gamma(family, family.type.read(entry.value(), context));
        }
      }
    }
    return Types.scalar(
            ALLOWED,
            word -> Stream.of(SIGMA, ONE).filter(g -> g.text().equalsIgnoreCase(word)).findFirst(),
            Gamma::text)
        .read(value, context);
  }

  private String text() {
    return equals(SIGMA)
        ? "sigma"
        : equals(ONE) ? "one" : "{" + family.key + ": " + Decimal.of(parameter) + "}";
  }

  /** γ for one kernel. */
  @FunctionalInterface
  interface Sequence {
    /** γ_1, …, γ_count; the same array each time, so that targets share the matrix made of it. */
    Reals first(int count, Precision precision);
  }

  Sequence on(Kernel kernel) {
    if (family == Family.SIGMA_POWER) {
      kernel.require(Capability.SPECTRUM);
    }
    record Size(int count, Precision precision) {}
    Memo<Size, Reals> known = Memo.soft(size -> first(size.count(), kernel, size.precision()));
    return (count, precision) -> known.at(new Size(count, precision));
  }

  private Reals first(int count, Kernel kernel, Precision precision) {
    Real[] gamma = new Real[count];
    Arrays.setAll(
        gamma,
        m ->
            switch (family) {
              case SIGMA_POWER ->
                  power(kernel.require(Capability.SPECTRUM).eigenvalue(m, precision), parameter);
              case POLYNOMIAL -> power(precision.real(m + 1), -parameter);
              case GEOMETRIC -> precision.real(parameter).pow(m + 1);
            });
    return precision.of(gamma);
  }

  private static Real power(Real base, double exponent) {
    return exponent == Math.rint(exponent)
        ? base.pow((int) exponent)
        : base.log().times(exponent).exp();
  }
}
