package org.quadbench.samplers.spectral;

import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.util.FastMath;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Rows;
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
import org.quadbench.spi.Work;
import org.quadbench.vocabulary.KnownLaws;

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
  private final Memo<Integer, double[]> masses = Memo.ofRecent(128, this::masses);
  private final LogSpectrum spectrum;
  private final double lambda;

  /** A ridge λ of 0 stands for σ_{N+1}. */
  public Leverage(Kernel kernel, double lambda) {
    measure = kernel.measure();
    spectrum = new LogSpectrum(kernel.require(Capability.SPECTRUM));
    basis = kernel.require(Capability.BASIS);
    draws = kernel.require(Capability.BASIS_DRAWS);
    this.lambda = lambda;
  }

  /** σ/(σ + λ) for the table's functions, and last the sum over the rest. */
  private double[] masses(int n) {
    double logLambda = lambda > 0 ? FastMath.log(lambda) : spectrum.first(n + 1)[n];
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

      double head = Precision.DOUBLE.of(masses).slice(0, cut).sum().at(0);
      masses[cut] = FastMath.exp(spectrum.tail(cut) - LogSpectrum.sum(logLambda, logs[cut]));
      // The table then has 16 times as many terms as there are eigenvalues above λ.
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
    if (lambda == 0) {
      basis.checkCount(n + 1);
    }
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    if (basis.homogeneous()) {
      return new Independent(measure).draw(n, rng).withDensity(Rows.filled(n, 1));
    }
    double[] mass = masses.at(n);
    int rest = mass.length - 1;
    double[] cumulative = Rows.runningSums(mass);
    double[][] nodes = new double[n][];
    for (int i = 0; i < n; i++) {
      int m = rng.index(cumulative);
      nodes[i] = m < rest ? draws.draw(m, rng) : measure.draw(rng);
    }
    double[] density =
        Lists.partition(Arrays.asList(nodes), BLOCK / rest).stream()
            .flatMapToDouble(part -> Arrays.stream(sum(mass, part.toArray(double[][]::new))))
            .map(sum -> sum / cumulative[rest])
            .toArray();
    return Nodes.of(nodes).withDensity(density);
  }

  /** Σ mass·φ² at each node, where φ² = 1 for the last mass. */
  private double[] sum(double[] mass, double[][] nodes) {
    List<Reals> phi = basis.first(mass.length - 1, Points.of(Precision.DOUBLE, nodes));
    double[] sum = Rows.filled(nodes.length, mass[mass.length - 1]);
    for (int m = 0; m < phi.size(); m++) {
      Rows.addSquares(sum, mass[m], Storage.high(phi.get(m)), 0, sum.length);
    }
    return sum;
  }

  @Override
  public Law law() {
    return KnownLaws.WITH_DENSITY;
  }

  @Override
  public Work work(int n) {
    if (basis.homogeneous()) {
      return new Work(0, 10.0 * n * measure.dimension());
    }
    double table = Math.min(LONGEST_TABLE, Math.max(1 << 14, 64.0 * n));
    return new Work(24.0 * BLOCK + 512 * table, 10.0 * n * Math.max(1024, 24.0 * n));
  }
}
