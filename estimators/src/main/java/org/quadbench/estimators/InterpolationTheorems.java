package org.quadbench.estimators;

import java.util.Optional;
import java.util.OptionalDouble;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Law;
import org.quadbench.spi.Target;
import org.quadbench.spi.theory.Companion;
import org.quadbench.spi.theory.Theorems;
import org.quadbench.vocabulary.Capabilities;
import org.quadbench.vocabulary.KnownLaws;

/** The exact means, under the projection DPP, of weights that are exact on φ_1, …, φ_N. */
interface InterpolationTheorems extends Theorems {
  Kernel kernel();

  /** Whether the weights on n nodes are those. */
  default boolean interpolates(int n) {
    return true;
  }

  /** Whether they are near enough to those to share their heavy tail. */
  default boolean nearlyInterpolates(int n) {
    return true;
  }

  @Override
  default Optional<Companion> companion(Law law, Target target, int n) {
    // A target past the first N functions gets no weights, and has the same error on all nodes.
    boolean constant = !target.isOne() && target.terms().get(0).index() >= n && interpolates(n);
    return law.equals(KnownLaws.PROJECTION_DPP) && nearlyInterpolates(n) && !constant
        ? kernel()
            .find(Capabilities.COMPANION)
            .or(() -> Optional.of(new Replacement(NewNode.on(kernel()))))
        : Optional.empty();
  }

  @Override
  default OptionalDouble expectedWce2(Law law, Target target, int n) {
    return law.equals(KnownLaws.PROJECTION_DPP) && interpolates(n)
        ? new Expansion(kernel(), target).interpolationError(n)
        : OptionalDouble.empty();
  }

  /** Each ⟨f, φ_n⟩ is estimated with the variance Σ_{m>N} ⟨f, φ_m⟩², and without correlation. */
  @Override
  default OptionalDouble expectedSquaredError(Law law, Target target, int n, Integrand f) {
    if (!unbiased(law, target, n)) {
      return OptionalDouble.empty();
    }
    double squaredNorm =
        target.isOne()
            ? 1
            : target.terms().stream().mapToDouble(g -> g.coefficient() * g.coefficient()).sum();
    return f.tail(n).stream().map(tail -> tail * squaredNorm).findFirst();
  }

  /** The mean is Σ_{n≤N} g_n ⟨f, φ_n⟩, which is the integral if g has no other terms. */
  @Override
  default boolean unbiased(Law law, Target target, int n) {
    return law.equals(KnownLaws.PROJECTION_DPP)
        && interpolates(n)
        && new Expansion(kernel(), target).endsWithin(n);
  }
}
