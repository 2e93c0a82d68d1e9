package org.quadbench.testkit;

import static org.quadbench.testkit.Check.require;
import static org.quadbench.testkit.Check.requireClose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.quadbench.numerics.Decimal;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Matrix;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Spectrum;
import org.quadbench.vocabulary.Capabilities;

/** Checks each thing that a kernel offers, and that they all describe one kernel. */
final class KernelChecks {
  private static final Precision DOUBLE = Precision.DOUBLE;
  private static final int NODES = 12;
  private static final int FUNCTIONS = 7;
  private static final int MERCER_TERMS = 100;

  private final Kernel kernel;
  private final Points x;
  private final List<Check> checks = new ArrayList<>();

  private KernelChecks(Kernel kernel) {
    this.kernel = kernel;
    x = Probes.nodes(kernel.measure(), NODES).at(DOUBLE);
  }

  static List<Check> of(Kernel kernel) {
    KernelChecks c = new KernelChecks(kernel);
    c.add(
        "the density is that of the quantile function", () -> MeasureChecks.run(kernel.measure()));
    c.add("values are symmetric and positive semidefinite", c::values, Capability.VALUES);
    c.add("a row in doubles has those values", c::rowInDoubles, Capability.VALUES);
    c.add(
        "the embedding matches quadrature", c::embedding, Capability.VALUES, Capability.EMBEDDING);
    c.add("the basis is orthonormal", c::basis, Capability.BASIS);
    c.add("eigenvalues fall, and add up to their tails", c::spectrum, Capability.SPECTRUM);
    c.add(
        "the Mercer sum matches the values",
        c::mercer,
        Capability.VALUES,
        Capability.BASIS,
        Capability.SPECTRUM);
    c.add("the basis works with dpp", c::squares, Capability.BASIS);
    c.add("the basis's own weighted Gram matrix is Φᵀ Γ Φ", c::weightedGram, Capability.BASIS);
    if (!kernel.grams().isEmpty()) {
      c.add(
          "every Gram operator matches the dense matrix",
          () -> GramChecks.run(kernel, Probes.nodes(kernel.measure(), NODES)),
          Capability.VALUES);
    }
    kernel
        .find(Capabilities.MATRIX_MODEL)
        .<Sampler>map(model -> model::draw)
        .ifPresent(sampler -> c.checks.addAll(SamplerChecks.of(same -> sampler, kernel)));
    if (kernel.precise()) {
      c.checks.add(new Check("formulas hold at any precision", () -> PrecisionChecks.run(kernel)));
    }
    return c.checks;
  }

  private void add(String name, Runnable test, Capability<?>... needs) {
    if (Stream.of(needs).allMatch(need -> kernel.find(need).isPresent())) {
      checks.add(new Check(name, test));
    }
  }

  private void values() {
    double[][] gram = new double[NODES][];
    Arrays.setAll(gram, i -> row(i, x).toDoubles());
    double trace = MatrixUtils.createRealMatrix(gram).getTrace();
    double[][] scaled = new double[NODES][NODES];
    for (int i = 0; i < NODES; i++) {
      for (int j = 0; j < NODES; j++) {
        requireClose("k(x, y) − k(y, x)", gram[i][j] - gram[j][i], 0, 1e-13 * trace);
        scaled[i][j] = (gram[i][j] + gram[j][i]) / (2 * trace);
      }
    }
    double[] eigenvalues =
        new EigenDecomposition(MatrixUtils.createRealMatrix(scaled)).getRealEigenvalues();
    require(
        trace > 0 && eigenvalues[NODES - 1] > -1e-12, "a Gram matrix has a negative eigenvalue");
  }

  private void rowInDoubles() {
    KernelValues values = kernel.require(Capability.VALUES);
    double[][] axes = x.axes().stream().map(Reals::toDoubles).toArray(double[][]::new);
    double size = Arrays.stream(values.diagonal(axes)).max().orElseThrow();
    for (int i = 0; i < NODES; i++) {
      double[] out = new double[NODES];
      values.row(x.point(i), axes, 1, NODES - 1, out);
      Reals expected = row(i, x);
      for (int j = 0; j < NODES; j++) {
        boolean asked = j > 0 && j < NODES - 1;
        requireClose("entry " + j + " of a row", out[j], asked ? expected.at(j) : 0, 1e-13 * size);
      }
    }
  }

  private void embedding() {
    Embedding embedding = kernel.require(Capability.EMBEDDING);
    Cubature cubature = Cubature.of(kernel.measure());
    Points y = cubature.points();
    for (int i = 0; i < 3; i++) {
      cubature.require("the embedding at " + text(i), embedding.at(x).at(i), row(i, y));
    }
    cubature.require(
        "the squared norm", embedding.squaredNorm(DOUBLE).doubleValue(), embedding.at(y));
    embedding
        .trace(DOUBLE)
        .ifPresent(trace -> cubature.require("the trace", trace.doubleValue(), diagonal(y)));
  }

  private void basis() {
    Basis basis = kernel.require(Capability.BASIS);
    Cubature cubature = Cubature.of(kernel.measure());
    List<Reals> phi = basis.first(FUNCTIONS, cubature.points());
    Reals one = basis.coefficientsOfOne(FUNCTIONS, DOUBLE);
    for (int m = 0; m < FUNCTIONS; m++) {
      cubature.require("<1, e" + (m + 1) + ">", one.at(m), phi.get(m));
      for (int l = 0; l <= m; l++) {
        cubature.require(
            "the claim for <e" + (l + 1) + ", e" + (m + 1) + ">",
            l == m ? 1 : 0,
            phi.get(l).times(phi.get(m)));
      }
    }
  }

  private void spectrum() {
    Spectrum spectrum = kernel.require(Capability.SPECTRUM);
    Reals sigma = spectrum.first(MERCER_TERMS, DOUBLE);
    for (int m = 1; m < MERCER_TERMS; m++) {
      require(
          sigma.at(m) >= 0 && sigma.at(m) <= sigma.at(m - 1),
          "eigenvalue " + (m + 1) + " rises or is negative");
    }
    for (int power = 1; power <= 2; power++) {
      for (int m = 0; m < FUNCTIONS; m++) {
        double tail = spectrum.tail(m, power, DOUBLE).doubleValue();
        double rest = spectrum.tail(m + 1, power, DOUBLE).doubleValue();
        requireClose(
            "tail(" + m + ", " + power + ")",
            tail,
            StrictMath.pow(sigma.at(m), power) + rest,
            1e-12 * tail);
      }
    }
  }

  /**
   * What a partial sum leaves of k is a kernel again, so it obeys Cauchy-Schwarz, and its trace is
   * the tail. That bound is loose where σ falls slowly, so the first functions are also checked to
   * be eigenfunctions.
   */
  private void mercer() {
    Basis basis = kernel.require(Capability.BASIS);
    Spectrum spectrum = kernel.require(Capability.SPECTRUM);
    Reals sigma = spectrum.first(MERCER_TERMS, DOUBLE);
    List<Reals> phi = basis.first(MERCER_TERMS, x);
    Reals[] rest = new Reals[NODES];
    for (int i = 0; i < NODES; i++) {
      rest[i] = row(i, x);
      for (int m = 0; m < MERCER_TERMS; m++) {
        rest[i] = rest[i].minus(phi.get(m).times(sigma.at(m) * phi.get(m).at(i)));
      }
    }
    double slack = 1e-12 * diagonal(x).sum().at(0);
    for (int i = 0; i < NODES; i++) {
      require(rest[i].at(i) > -slack, "the Mercer sum exceeds k(x, x) at " + text(i));
      for (int j = 0; j < i; j++) {
        double bound = Math.sqrt((rest[i].at(i) + slack) * (rest[j].at(j) + slack));
        requireClose(
            "k less its Mercer sum at " + text(i) + ", " + text(j), rest[i].at(j), 0, bound);
      }
    }
    Cubature cubature = Cubature.of(kernel.measure());
    Points y = cubature.points();
    cubature.require(
        "the sum of all eigenvalues", spectrum.tail(0, 1, DOUBLE).doubleValue(), diagonal(y));
    Reals row = row(0, y);
    List<Reals> functions = basis.first(FUNCTIONS, y);
    for (int m = 0; m < FUNCTIONS; m++) {
      cubature.require(
          "e" + (m + 1) + " times its eigenvalue at " + text(0),
          sigma.at(m) * phi.get(m).at(0),
          row.times(functions.get(m)));
    }
  }

  private void squares() {
    require(
        kernel.measure().bounded()
            || kernel.find(Capability.BASIS_DRAWS).isPresent()
            || kernel.find(Capabilities.MATRIX_MODEL).isPresent(),
        "dpp cannot draw from φ² on an unbounded domain by itself: offer Capability.BASIS_DRAWS");
  }

  private void weightedGram() {
    Basis basis = kernel.require(Capability.BASIS);
    Reals gamma =
        DOUBLE.of(IntStream.range(0, FUNCTIONS).mapToDouble(m -> 1.0 / (1 + m - m / 2)).toArray());
    Symmetric plain = new Matrix(basis.first(FUNCTIONS, x), DOUBLE.epsilon()).weightedGram(gamma);
    Symmetric fast = basis.weightedGram(gamma, x).orElse(plain);
    for (int i = 0; i < NODES; i++) {
      double difference = fast.row(i).minus(plain.row(i)).abs().sum().at(0);
      requireClose("row " + (i + 1), difference, 0, 1e-11 * plain.row(i).at(i));
    }
  }

  /** k(x_i, ·) at the points y. */
  private Reals row(int i, Points y) {
    return kernel.require(Capability.VALUES).at(x.repeated(i, y.size()), y);
  }

  private Reals diagonal(Points y) {
    return kernel.require(Capability.VALUES).at(y, y);
  }

  private String text(int i) {
    return Arrays.stream(x.point(i))
        .mapToObj(Decimal::of)
        .collect(Collectors.joining(", ", "(", ")"));
  }
}
