package org.quadbench.samplers.spectral;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.commons.math3.util.FastMath;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.samplers.pointset.Independent;
import org.quadbench.spi.Basis;
import org.quadbench.spi.BasisDraws;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Law;
import org.quadbench.spi.Measure;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;

/**
 * Independent draws from q ∝ Σ σ_m/(σ_m + λ) φ_m². Beyond a table, φ_m² is replaced by its mean, 1.
 * The density that goes with the nodes is the one that they were drawn from, exactly.
 */
public final class Leverage implements Sampler {
  /** The table grows until the rest has this share of the mass, or it is long enough. */
  private static final double NEGLIGIBLE = 1e-9;

  private static final int LONGEST_TABLE = 1 << 20;

  /** How many basis values are held at a time. */
  private static final int BLOCK = 1 << 21;

  private final Measure measure;
  private final Basis basis;
  private final BasisDraws draws;
  private final BySize<double[]> masses;
  private final boolean ridgeIsGiven;

  public Leverage(Kernel kernel, OptionalDouble lambda) {
    measure = kernel.measure();
    LogSpectrum spectrum = new LogSpectrum(kernel.require(Capability.SPECTRUM));
    basis = kernel.require(Capability.BASIS);
    draws = kernel.require(Capability.BASIS_DRAWS);
    ridgeIsGiven = lambda.isPresent();
    masses =
        new BySize<>(
            n ->
                masses(
                    spectrum,
                    lambda.isPresent()
                        ? FastMath.log(lambda.getAsDouble())
                        : spectrum.first(n + 1)[n],
                    n));
  }

  /** σ/(σ + λ) for the table's functions, and last the sum over the rest. */
  private static double[] masses(LogSpectrum spectrum, double logLambda, int n) {
    if (logLambda == Double.NEGATIVE_INFINITY) {
      throw new NoRule("the eigenvalue N + 1 is 0, so lambda must be given");
    }
    for (int most = 64; ; most *= 2) {
      int count = Math.min(most, spectrum.length());
      double[] logs = spectrum.first(count + 1);
      // Equal eigenvalues stay on one side of the cut, since only their sum of φ² is the kernel's.
      int cut = count;
      while (cut > (count + 1) / 2 && logs[cut - 1] - logs[count] < 1e-12) {
        cut--;
      }
      double[] masses = new double[cut + 1];
      Arrays.setAll(masses, m -> LogSpectrum.share(logs[m] - logLambda));
      double logDivisor =
          Math.max(logLambda, logs[cut])
              + FastMath.log1p(FastMath.exp(-Math.abs(logLambda - logs[cut])));
      double head = Precision.DOUBLE.of(masses).slice(0, cut).sum().at(0);
      masses[cut] = FastMath.exp(spectrum.tail(cut) - logDivisor);
      boolean pastRidge = logs[count / 16] < logLambda && count >= 1024;
      if (masses[cut] <= NEGLIGIBLE * head
          || pastRidge
          || count == spectrum.length()
          || count >= Math.min(LONGEST_TABLE, Math.max(1 << 14, 32 * n))) {
        return masses;
      }
    }
  }

  @Override
  public void check(int n) {
    if (!ridgeIsGiven) {
      basis.checkCount(n + 1);
    }
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    if (basis.homogeneous()) {
      return new Independent(measure)
          .draw(n, rng)
          .withDensity(Precision.DOUBLE.fill(n, 1).toDoubles());
    }
    double[] mass = masses.at(n);
    int rest = mass.length - 1;
    double[] cumulative = mass.clone();
    for (int m = 1; m <= rest; m++) {
      cumulative[m] += cumulative[m - 1];
    }
    double[][] nodes = new double[n][];
    for (int i = 0; i < n; i++) {
      int m = Bisection.firstAtLeast(cumulative, rng.uniform() * cumulative[rest]);
      nodes[i] = m < rest ? draws.draw(m, rng) : measure.draw(rng);
    }
    List<Reals> sums = new ArrayList<>();
    for (int from = 0, step = BLOCK / rest; from < n; from += step) {
      sums.add(sum(mass, Arrays.copyOfRange(nodes, from, Math.min(n, from + step))));
    }
    double[] density = Reals.concat(sums).toDoubles();
    Arrays.setAll(density, i -> density[i] / cumulative[rest]);
    return Nodes.of(nodes).withDensity(density);
  }

  private Reals sum(double[] mass, double[][] nodes) {
    List<Reals> functions = basis.first(mass.length - 1, Points.of(Precision.DOUBLE, nodes));
    double[] sum = new double[nodes.length];
    Arrays.fill(sum, mass[mass.length - 1]);
    for (int m = 0; m < functions.size(); m++) {
      Reals function = functions.get(m);
      for (int i = 0; i < sum.length; i++) {
        sum[i] += mass[m] * function.at(i) * function.at(i);
      }
    }
    return Precision.DOUBLE.of(sum);
  }

  @Override
  public Law law() {
    return Law.WITH_DENSITY;
  }

  @Override
  public double bytes(int n) {
    return basis.homogeneous()
        ? 0
        : 24.0 * BLOCK + 512.0 * Math.min(LONGEST_TABLE, Math.max(1 << 14, 64.0 * n));
  }

  @Override
  public double cost(int n) {
    return basis.homogeneous()
        ? 10.0 * n * measure.dimension()
        : 10.0 * n * Math.max(1024, 24.0 * n);
  }
}
