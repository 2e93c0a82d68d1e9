package org.quadbench.testkit;

import static org.quadbench.testkit.Check.require;
import static org.quadbench.testkit.Check.requireClose;

import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.stream.DoubleStream;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Needs;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Target;
import org.quadbench.spi.gram.FastGram;
import org.quadbench.spi.gram.Gram;
import org.quadbench.trial.Trials;

/** Holds each Gram operator that a kernel offers for some nodes against the dense matrix. */
public final class GramChecks {
  private GramChecks() {}

  /** On the first three rungs, or on the first for a kernel that has only doubles. */
  public static void run(Kernel kernel, Nodes nodes) {
    List<Precision> rungs =
        kernel.precise()
            ? List.of(Precision.DOUBLE, Precision.DOUBLE_DOUBLE, new Precision(192))
            : List.of(Precision.DOUBLE);
    for (FastGram offer : kernel.grams()) {
      for (Precision rung : rungs) {
        offer.on(nodes, rung).ifPresent(gram -> compare(gram, kernel, nodes, rung));
      }
    }
  }

  private static void compare(Gram gram, Kernel kernel, Nodes nodes, Precision rung) {
    Precision wide = kernel.precise() ? new Precision(384) : rung;
    Points x = nodes.at(wide);
    KernelValues values = kernel.require(Capability.VALUES);
    Symmetric dense = Symmetric.of(x, values, wide.epsilon());
    Reals w =
        wide.of(DoubleStream.generate(Rng.keyed("weights")::normal).limit(x.size()).toArray());
    double absolute = w.abs().sum().at(0);
    double size = absolute * Doubles.max(values.at(x, x).toDoubles());
    double tolerance = 64 * (x.size() + nodes.dimension()) * rung.epsilon() * size;
    String at = " at " + rung.bits() + " bits";

    Reals product = dense.times(w);
    Reals centred = product;
    if (gram.centred()) {
      Real c = kernel.require(Capability.EMBEDDING).squaredNorm(wide);
      centred = product.plus(w.sum().get(0).times(c).negate());
    }
    Gram.Form form = gram.form(w.to(rung));
    requireClose(
        "the product's error" + at, largest(form.product().to(wide).minus(centred)), 0, tolerance);
    double allowed = form.error() + (kernel.precise() ? 0 : tolerance * absolute);
    requireClose(
        "the form's error" + at, form.value().to(wide).minus(w.dot(centred)).at(0), 0, allowed);
    require(
        form.error() <= tolerance * absolute,
        "the form's estimate of its error is too large to be of use" + at);

    if (new Trials(nodes, 0).problem(kernel, rung).distinct().length < x.size()) {
      return;
    }
    gram.inverse()
        .map(inverse -> dense.times(inverse.apply(product.to(rung)).to(wide)).minus(product))
        .ifPresent(
            residual ->
                requireClose(
                    "the solve's residual" + at,
                    largest(residual),
                    0,
                    Math.sqrt(rung.epsilon()) * size));
    for (Target target : Probes.targets(kernel, g -> Needs.embedding(kernel, g))) {
      Problem problem = new Trials(nodes, 0).problem(kernel, wide);
      Reals mu = problem.embedding(target);
      Once<Reals> best = new Once<>(() -> dense.solve(mu, 0).values());
      double slack = kernel.precise() ? 0 : tolerance;
      gram.leastError(target)
          .ifPresent(
              least -> {
                double exact = problem.squaredNorm(target).minus(best.get().dot(mu)).at(0);
                double error = least.rounding() + least.inherited() + 1e-12 * exact + slack;
                requireClose("the least error" + at, least.value(), exact, error);
              });
      gram.inverseForm(mu.to(rung))
          .ifPresent(
              found -> {
                double error = found.value().to(wide).minus(best.get().dot(mu)).at(0);
                requireClose("the inverse form's error" + at, error, 0, found.error() + slack);
              });
      gram.optimalWeights(target)
          .ifPresent(
              found -> {
                double error = largest(found.to(wide).minus(best.get())) / largest(best.get());
                requireClose(
                    "the optimal weights' error" + at, error, 0, Math.sqrt(rung.epsilon()));
              });
    }
  }

  private static double largest(Reals values) {
    return Doubles.max(values.abs().toDoubles());
  }
}
