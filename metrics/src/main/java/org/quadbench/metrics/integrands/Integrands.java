package org.quadbench.metrics.integrands;

import java.util.ArrayList;
import java.util.List;
import org.quadbench.spi.Definition;

/** The built-in integrands, and the metrics that score a rule on one. */
public final class Integrands {
  private Integrands() {}

  /** Their definitions. */
  public static List<Definition<?>> definitions() {
    List<Definition<?>> all = new ArrayList<>(IntegrationError.definitions());
    all.addAll(Genz.definitions());
    all.addAll(Shapes.definitions());
    all.addAll(
        List.of(
            BasisSum.DEFINITION, SobolG.DEFINITION, Keister.DEFINITION, AsianOption.DEFINITION));
    return all;
  }
}
