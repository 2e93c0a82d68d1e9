package org.quadbench.python;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Limits;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Target;
import org.quadbench.spi.measure.Atoms;
import org.quadbench.spi.measure.CubeMap;
import org.quadbench.spi.measure.Domain;

/** What a function may ask about its problem during a call. All answers are in doubles. */
final class Questions {

  private static final int MOST_DRAWS = 100_000_000;

  private final Kernel kernel;
  private final Target target;
  private final @Nullable Rng rng;
  private final int dimension;

  Questions(Kernel kernel, Target target, @Nullable Rng rng) {
    this.kernel = kernel;
    this.target = target;
    this.rng = rng;
    dimension = kernel.measure().dimension();
  }

  /**
   * A question without an answer gets an error, which ends a sentence that starts with its name.
   */
  Message answer(Message question) {
    try {
      return Message.of(
          switch (question.text("ask").orElseThrow()) {
            case "from_cube" -> fromCube(question);
            case "draw" -> draw(count(question, MOST_DRAWS));
            case "kernel" -> gram(points(question, 0, dimension), points(question, 1, dimension));
            case "embedding" -> Tensor.of(embedding(points(question, 0, dimension)).toDoubles());
            case "target" -> Tensor.of(series(points(question, 0, dimension), false).toDoubles());
            case "basis" ->
                basis(count(question, Limits.BASIS_INDEX), points(question, 0, dimension));
            case "eigenvalues" -> eigenvalues(count(question, Limits.BASIS_INDEX));
            case "bounds" -> bounds();
            case "data" -> Tensor.ofAxes(atoms().axes());
            case "masses" -> Tensor.of(atoms().masses());
            default -> throw new IllegalArgumentException("is not a question of the protocol");
          });
    } catch (NotApplicable | IllegalArgumentException e) {
      return Message.error(String.valueOf(e.getMessage()));
    }
  }

  private Tensor fromCube(Message question) {
    CubeMap map = kernel.measure().cubeMap();
    Points u = points(question, 0, map.cubeDimension());
    for (double coordinate : question.arrays().get(0).values) {
      if (coordinate < 0 || coordinate > 1) {
        throw new IllegalArgumentException("takes points of the unit cube, and one lies outside");
      }
    }
    return Tensor.of(map.fromCube(u));
  }

  private Tensor draw(int count) {
    if (rng == null) {
      throw new IllegalArgumentException("is for samplers and estimators");
    }
    Tensor draws = new Tensor(count, dimension);
    for (int i = 0; i < count; i++) {
      System.arraycopy(kernel.measure().draw(rng), 0, draws.values, i * dimension, dimension);
    }
    return draws;
  }

  private Tensor gram(Points x, Points y) {
    KernelValues k = kernel.require(Capability.VALUES);
    double[][] axes = y.axes().stream().map(Reals::toDoubles).toArray(double[][]::new);
    Tensor gram = new Tensor(x.size(), y.size());
    double[] row = new double[y.size()];
    for (int i = 0; i < x.size(); i++) {
      k.row(x.point(i), axes, 0, row.length, row);
      System.arraycopy(row, 0, gram.values, i * row.length, row.length);
    }
    return gram;
  }

  private Reals embedding(Points x) {
    return target.isOne() ? kernel.require(Capability.EMBEDDING).at(x) : series(x, true);
  }

  /** g = Σ g_m φ_m, or its embedding Σ σ_m g_m φ_m. */
  private Reals series(Points x, boolean smoothed) {
    Reals sum = Precision.DOUBLE.fill(x.size(), target.isOne() ? 1 : 0);
    for (Target.Term term : target.terms()) {
      double sigma =
          smoothed
              ? kernel
                  .require(Capability.SPECTRUM)
                  .eigenvalue(term.index(), Precision.DOUBLE)
                  .doubleValue()
              : 1;
      Reals phi = kernel.require(Capability.BASIS).at(new int[] {term.index()}, x).get(0);
      sum = sum.plus(phi.times(sigma * term.coefficient()));
    }
    return sum;
  }

  private Tensor basis(int count, Points x) {
    Tensor basis = new Tensor(count, x.size());
    List<Reals> rows = kernel.require(Capability.BASIS).first(count, x);
    for (int m = 0; m < count; m++) {
      System.arraycopy(rows.get(m).toDoubles(), 0, basis.values, m * x.size(), x.size());
    }
    return basis;
  }

  private Tensor eigenvalues(int count) {
    return Tensor.of(
        kernel.require(Capability.SPECTRUM).first(count, Precision.DOUBLE).toDoubles());
  }

  private Tensor bounds() {
    Domain domain = kernel.measure().domain();
    return Tensor.ofAxes(
        IntStream.range(0, dimension)
            .mapToObj(a -> new double[] {domain.lower(a), domain.upper(a)})
            .toArray(double[][]::new));
  }

  private Atoms atoms() {
    return kernel
        .measure()
        .find(Atoms.class)
        .orElseThrow(() -> new NotApplicable("needs a data set as the measure"));
  }

  private static Points points(Message question, int position, int dimension) {
    if (position >= question.arrays().size()) {
      throw new IllegalArgumentException("lacks an array of points");
    }
    Tensor x = question.arrays().get(position);
    if (x.values.length == 0 || !x.is(x.values.length / dimension, dimension)) {
      throw new IllegalArgumentException(
          "takes points of shape (n, " + dimension + "), not " + x.shapeText());
    }
    if (!x.isFinite()) {
      throw new IllegalArgumentException("takes finite points, not NaN or infinity");
    }
    return x.points(dimension);
  }

  private static int count(Message question, int most) {
    String text = question.text("count").orElse("");
    if (!text.matches("[1-9]\\d{0,8}") || Integer.parseInt(text) > most) {
      throw new IllegalArgumentException("takes a count from 1 to " + most + ", not " + text);
    }
    return Integer.parseInt(text);
  }
}
