package org.quadbench.estimators;

import java.util.List;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Plugin;

/** The built-in estimators. */
public final class EstimatorsPlugin implements Plugin {
  /** For the service loader. */
  public EstimatorsPlugin() {}

  @Override
  public List<Definition<?>> definitions() {
    return List.of(
        ErmakovZolotukhin.DEFINITION,
        Optimal.DEFINITION,
        Interpolative.DEFINITION,
        Uniform.DEFINITION,
        Importance.DEFINITION,
        BardenetHardy.DEFINITION,
        Nonnegative.DEFINITION,
        Given.DEFINITION);
  }

  @Override
  public int contract() {
    return CONTRACT;
  }
}
