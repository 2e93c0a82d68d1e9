package org.quadbench.kernels.measure;

import com.google.common.primitives.Doubles;
import java.util.List;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Types;
import org.quadbench.spi.measure.Atoms;

/**
 * The parameter {@code lengthscale}: numbers, or {@code median}, which a data set turns into them.
 */
public final class Lengthscale {

  /** What stands for the word, and is no length. */
  private static final List<Double> MEDIAN = List.of(Double.NaN);

  public static final Parameter<List<Double>> PARAMETER =
      Parameter.of(
              "lengthscale",
              "The length scale ℓ; on a data set, median takes one for each column from the data",
              Types.orWord(ProductMeasures.SCALE, "median", MEDIAN))
          .orElse(List.of(1.0));

  private Lengthscale() {}

  /** The same arguments, with numbers in the place of {@code median}. */
  public static Arguments resolved(Arguments given) {
    if (!given.get(PARAMETER).equals(MEDIAN)) {
      return given;
    }
    String need = "has 'lengthscale: median', which needs the measure 'data'";
    double[] scales =
        given
            .measure()
            .orElseThrow(() -> new BadInput(need))
            .find(Atoms.class)
            .orElseThrow(() -> new NotApplicable(need))
            .medianLengthscales();
    if (!(Doubles.min(scales) > 1e-100 && Doubles.max(scales) < 1e100)) {
      throw new BadInput("the spread of a column is not between 1e-100 and 1e100; change its unit");
    }
    return given.with(PARAMETER, Doubles.asList(scales));
  }
}
