package org.quadbench.metrics.integrands;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.quadbench.numerics.ErrorFunction;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Integrand.Evaluation;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Types;

/**
 * The discounted payoff e^(−rT) max(A − K, 0) of a call on the average A of a price at the dates
 * t_j = jT/d, where ln S(t) = ln S₀ + (r − σ²/2) t + σ W(t).
 */
record AsianOption(
    double spot,
    double strike,
    double rate,
    double volatility,
    double maturity,
    boolean geometric,
    BrownianPath path) {
  private static final Precision WIDE = new Precision(256);

  private static final Parameter<Double> SPOT = price("spot", "The price S₀ today.");
  private static final Parameter<Double> STRIKE = price("strike", "The strike K.");
  private static final Parameter<Double> RATE =
      Parameter.of("rate", "The interest rate r.", Types.number(-1, 1)).orElse(0.05);
  private static final Parameter<Double> VOLATILITY =
      Parameter.of("volatility", "The volatility σ.", Types.number(0.001, 2)).orElse(0.2);
  private static final Parameter<Double> MATURITY =
      Parameter.of("maturity", "The time T to the last date.", Types.number(0.001, 50)).orElse(1.0);
  private static final Parameter<String> AVERAGE =
      word("average", "Only the geometric one has a known price.", "geometric", "arithmetic");
  private static final Parameter<String> CONSTRUCTION =
      word(
          "construction",
          "How the axes make the path: step by step, by the Brownian bridge, or by principal components.",
          "increments",
          "bridge",
          "principal");

  static final Definition<?> DEFINITION =
      Definition.onKernel(
              Kind.INTEGRAND,
              "asian-option",
              "The discounted payoff of an Asian call under Black and Scholes, with one date for each axis.",
              (given, kernel) -> of(given).on(kernel))
          .taking(SPOT, STRIKE, RATE, VOLATILITY, MATURITY, AVERAGE, CONSTRUCTION);

  private static Parameter<Double> price(String name, String summary) {
    String allowed = "a number from 1e-9 to 1e9";
    return Parameter.of(name, summary, Types.number(allowed, x -> x >= 1e-9 && x <= 1e9))
        .orElse(100.0);
  }

  /** The first word is the default. */
  private static Parameter<String> word(String name, String summary, String... words) {
    return Parameter.of(name, summary, Types.oneOf(words)).orElse(words[0]);
  }

  private static AsianOption of(Arguments given) {
    return new AsianOption(
        given.get(SPOT),
        given.get(STRIKE),
        given.get(RATE),
        given.get(VOLATILITY),
        given.get(MATURITY),
        given.get(AVERAGE).equals("geometric"),
        BrownianPath.valueOf(given.get(CONSTRUCTION).toUpperCase(Locale.ROOT)));
  }

  private Integrand on(Kernel kernel) {
    int d = kernel.measure().dimension();
    Function<Points, NormalScores> scores = NormalScores.under(kernel.measure());
    return new FormulaIntegrand(
        kernel,
        (x, rounded) -> at(scores.apply(x)),
        () -> moment(d, 1).plus(moment(d, 0).times(-strike)),
        () ->
            moment(d, 2)
                .plus(moment(d, 1).times(-2 * strike))
                .plus(moment(d, 0).times(strike).times(strike))
                .times(new Approximation(discount(WIDE), WIDE.real(0))));
  }

  private Evaluation at(NormalScores scores) {
    Precision precision = scores.z().precision();
    List<Reals> w = path.of(scores.z());
    int d = w.size();
    Real step = precision.real(maturity).dividedBy(d);
    Real drift = drift(precision).times(step);
    Real spread = step.sqrt().times(volatility);
    Real share = precision.real(d).pow(-1);
    IntFunction<Reals> logGrowth = j -> w.get(j).times(spread).plus(drift.times(j + 1));
    Reals average =
        geometric
            ? Formulas.sum(d, logGrowth).times(share).exp().times(spot)
            : Formulas.sum(d, j -> logGrowth.apply(j).exp()).times(share.times(spot));
    // No coordinate has a factor above σ√T in any ln S(t_j).
    Reals relative =
        scores
            .blur()
            .times(2 * volatility * Math.sqrt(maturity))
            .plus(Formulas.sumError(d) * (1 + Math.abs(drift.doubleValue()) * d));
    Reals error = average.times(relative);
    // Far enough below the strike the payoff is 0 whatever the rounding.
    Reals matters = average.plus(error).plus(-strike).max(0).min(error);
    Real discount = discount(precision);
    return new Evaluation(average.plus(-strike).max(0).times(discount), matters.times(discount));
  }

  /** e^(−rT) E[G^p; G > K] = e^(−rT + pm + p²v/2) Φ((m − ln K)/√v + p√v), where ln G is N(m, v). */
  private Approximation moment(int d, int p) {
    if (!geometric) {
      throw new NotApplicable(
          "has no known integral for the arithmetic average; the metric estimate needs none");
    }
    Real meanDate = WIDE.real(maturity).times(d + 1).dividedBy(2 * d);
    Real m = WIDE.real(spot).log().plus(drift(WIDE).times(meanDate));
    Real v = WIDE.real(volatility).pow(2).times(meanDate).times(2 * d + 1).dividedBy(3 * d);
    Real u = m.minus(WIDE.real(strike).log()).dividedBy(v.sqrt()).plus(v.sqrt().times(p));
    Real phi = ErrorFunction.of(WIDE.of(u.times(WIDE.real(0.5).sqrt()))).get(0).plus(1).scalb(-1);
    Real whole = m.times(p).plus(v.times(p * p / 2.0)).exp().times(discount(WIDE));
    return new Approximation(whole.times(phi), whole.times(0x1p-230));
  }

  private Real drift(Precision precision) {
    return precision.real(volatility).pow(2).scalb(-1).negate().plus(rate);
  }

  private Real discount(Precision precision) {
    return precision.real(-rate).times(maturity).exp();
  }
}
