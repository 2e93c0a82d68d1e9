package org.quadbench.python;

import static org.quadbench.numerics.Precision.DOUBLE;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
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
  private String lacking = "";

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
            case "kernel" -> gram(points(question, 0), points(question, 1));
            case "embedding" -> Tensor.of(embedding(points(question, 0)));
            case "target" -> Tensor.of(series(points(question, 0), m -> 1));
            case "basis" -> basis(count(question, Limits.BASIS_INDEX), points(question, 0));
            case "eigenvalues" -> Tensor.of(eigenvalues(count(question, Limits.BASIS_INDEX)));
            case "bounds" -> bounds();
            case "data" -> Tensor.of(Points.ofAxes(DOUBLE, atoms().axes()));
            case "masses" -> Tensor.of(DOUBLE.of(atoms().masses()));
            default -> throw new IllegalArgumentException("is not a question of the protocol");
          });
    } catch (NotApplicable e) {
      lacking = question.text("ask").orElseThrow() + " " + e.getMessage();
      return Message.error(String.valueOf(e.getMessage()));
    } catch (IllegalArgumentException e) {
      return Message.error(String.valueOf(e.getMessage()));
    }
  }

  /**
   * The question that the kernel or measure could not answer, and why, if this error repeats it.
   */
  Optional<String> lackBehind(String error) {
    return Optional.of(lacking).filter(lack -> !lack.isEmpty() && error.contains(lack));
  }

  private Tensor fromCube(Message question) {
    CubeMap map = kernel.measure().cubeMap();
    Points u = points(question, 0, map.cubeDimension());
    if (!Rows.between(question.arrays().get(0).values, 0, 1)) {
      throw new IllegalArgumentException("takes points of the unit cube, and one lies outside");
    }
    return Tensor.of(map.fromCube(u));
  }

  private Tensor draw(int count) {
    if (rng == null) {
      throw new IllegalArgumentException("is for samplers and estimators");
    }
    Rng source = rng;
    return Tensor.ofRows(count, dimension, i -> kernel.measure().draw(source));
  }

  private Tensor gram(Points x, Points y) {
    KernelValues k = kernel.require(Capability.VALUES);
    double[][] axes = y.axes().stream().map(Reals::toDoubles).toArray(double[][]::new);
    double[] row = new double[y.size()];
    return Tensor.ofRows(
        x.size(),
        y.size(),
        i -> {
          k.row(x.point(i), axes, 0, row.length, row);
          return row;
        });
  }

  /** That of g = Σ g_m φ_m is Σ σ_m g_m φ_m. */
  private Reals embedding(Points x) {
    if (target.isOne()) {
      return kernel.require(Capability.EMBEDDING).at(x);
    }
    return series(x, m -> kernel.require(Capability.SPECTRUM).eigenvalue(m, DOUBLE).doubleValue());
  }

  /** The target, with a factor on each of its terms. */
  private Reals series(Points x, IntToDoubleFunction factor) {
    Reals sum = DOUBLE.fill(x.size(), target.isOne() ? 1 : 0);
    for (Target.Term term : target.terms()) {
      Reals phi = kernel.require(Capability.BASIS).at(new int[] {term.index()}, x).get(0);
      sum = sum.plus(phi.times(factor.applyAsDouble(term.index()) * term.coefficient()));
    }
    return sum;
  }

  private Tensor basis(int count, Points x) {
    // Not before the answer is known to fit.
    Supplier<List<Reals>> rows =
        Suppliers.memoize(() -> kernel.require(Capability.BASIS).first(count, x));
    return Tensor.ofRows(count, x.size(), m -> rows.get().get(m).toDoubles());
  }

  private Reals eigenvalues(int count) {
    return kernel.require(Capability.SPECTRUM).first(count, DOUBLE);
  }

  private Tensor bounds() {
    Domain domain = kernel.measure().domain();
    List<IntToDoubleFunction> ends = List.of(domain::lower, domain::upper);
    return Tensor.ofRows(
        2, dimension, end -> IntStream.range(0, dimension).mapToDouble(ends.get(end)).toArray());
  }

  private Atoms atoms() {
    return kernel
        .measure()
        .find(Atoms.class)
        .orElseThrow(() -> new NotApplicable("needs a data set as the measure"));
  }

  private Points points(Message question, int position) {
    return points(question, position, dimension);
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
