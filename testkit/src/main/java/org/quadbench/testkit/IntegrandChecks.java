package org.quadbench.testkit;

import java.util.List;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Target;
import org.quadbench.trial.Trials;

/** Checks what an integrand claims against quadrature. */
final class IntegrandChecks {
  private IntegrandChecks() {}

  static List<Check> of(Factory<Integrand> factory, Kernel kernel) {
    Integrand f = factory.on(kernel);
    return Probes.forTargets(
        kernel, f::integral, "the integral matches quadrature", g -> run(f, kernel, g));
  }

  private static void run(Integrand f, Kernel kernel, Target target) {
    Cubature cubature = Cubature.of(kernel.measure());
    Nodes nodes = cubature.nodes();
    Reals values = Precision.DOUBLE.of(f.at(nodes));
    Check.requireClose(
        "f at one point", f.at(nodes.point(1)), values.at(1), 1e-14 * Math.abs(values.at(1)));
    Reals g = new Trials(nodes, 0).problem(kernel, Precision.DOUBLE).values(target);
    cubature.require("the integral", f.integral(target), values.times(g));
    if (target.isOne()) {
      Reals centred = values.plus(-f.integral(target));
      f.variance()
          .ifPresent(
              variance -> cubature.require("the variance", variance, centred.times(centred)));
    }
  }
}
