package org.quadbench.acceptance.plugins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.junit.jupiter.api.Test;
import org.quadbench.acceptance.Named;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.testkit.Contract;

/** A kernel of an author's that offers a basis and nothing to draw from it. */
class PlainBasisTest {
  private static final Basis COSINES =
      Basis.ofDoubles(
          (m, x) -> m == 0 ? 1 : Math.sqrt(2) * StrictMath.cos(Math.PI * m * x[0]),
          m -> m == 0 ? 1 : 0);

  /** Two nodes have the density (cos πx − cos πy)², under which cos πx·cos πy has the mean −½. */
  @Test
  void worksWithTheDpp() {
    Sampler dpp =
        Named.sampler("dpp", Kernel.on(Measure.uniform(1)).with(Capability.BASIS, COSINES));
    SummaryStatistics products = new SummaryStatistics();
    for (int i = 0; i < 2500; i++) {
      Nodes x = dpp.draw(2, Rng.keyed("cosines" + i));
      products.addValue(
          StrictMath.cos(Math.PI * x.point(0)[0]) * StrictMath.cos(Math.PI * x.point(1)[0]));
    }
    assertEquals(-0.5, products.getMean(), 4 * products.getStandardDeviation() / 50);
  }

  @Test
  void isToldWhatItLacksOnAnUnboundedDomain() {
    Kernel full = Named.kernel("gaussian");
    Kernel bare = Kernel.on(full.measure()).with(Capability.BASIS, full.require(Capability.BASIS));
    Contract contract =
        Contract.of(List.<Definition<?>>of(Definition.kernel("bare", "A basis alone.", bare)));
    String message = assertThrows(AssertionError.class, contract::verify).getMessage();
    assertTrue(message.contains("offer Capability.BASIS_DRAWS"), message);
  }
}
