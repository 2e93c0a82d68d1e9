package org.quadbench.metrics.integrands;

import java.util.List;
import java.util.stream.Stream;
import org.quadbench.spi.Definition;

/** The built-in integrands, and the metrics that score a rule on one. */
public final class Integrands {
  private Integrands() {}

  /** Their definitions. */
  public static List<Definition<?>> definitions() {
    return Stream.<List<Definition<?>>>of(
            IntegrationError.definitions(),
            Genz.definitions(),
            Shapes.definitions(),
            List.of(
                BasisSum.definition(),
                SobolG.definition(),
                Keister.definition(),
                AsianOption.definition()))
        .flatMap(List::stream)
        .toList();
  }
}
