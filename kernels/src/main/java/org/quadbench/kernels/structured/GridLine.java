package org.quadbench.kernels.structured;

import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Solution;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Target;
import org.quadbench.trial.Trials;

/** One axis of a tensor grid under its factor of the kernel, at one precision. */
final class GridLine {
  /** ‖μ‖² and μᵀK⁻¹μ, with the error in either over the first. */
  record Optimum(Reals sums, double relativeError) {}

  private final Problem problem;

  /** The means of K and of μ over the nodes, ‖μ‖², and the mean of k(x,x). */
  final Once<Reals> equalWeightSums = new Once<>(this::sumEqually);

  final Once<Optimum> optimum = new Once<>(this::optimise);

  GridLine(Kernel factor, Nodes nodes, Precision precision) {
    problem = new Trials(nodes, 0).problem(factor, precision);
  }

  int size() {
    return problem.nodes().size();
  }

  /** The error in a sum of kernel values over pairs of nodes, against the size of its terms. */
  double unit() {
    return problem.epsilon() * (8 + size() / 4.0);
  }

  /** √k(x,x). */
  Reals roots() {
    return problem.gramDiagonal().sqrt();
  }

  /** The rows of K. */
  List<Reals> rows() {
    return IntStream.range(0, size()).mapToObj(problem.gram()::row).toList();
  }

  /** K⁻¹ b. An explicit inverse would be quicker to apply, but leaves a large residual. */
  Reals solve(Reals b) {
    return problem.gram().solve(b, 0).values();
  }

  private Reals sumEqually() {
    Precision precision = problem.precision();
    Reals w = precision.fill(size(), 1).dividedBy(precision.fill(size(), size()));
    return Reals.concat(
        List.of(
            w.dot(problem.gram().times(w)),
            w.dot(problem.embedding(Target.ONE)),
            problem.squaredNorm(Target.ONE),
            w.dot(problem.gramDiagonal())));
  }

  private Optimum optimise() {
    Reals mu = problem.embedding(Target.ONE);
    double norm = problem.norm(Target.ONE);
    Solution w = problem.gram().solve(mu, norm, problem.distinct());
    double reach = w.values().abs().dot(roots()).at(0);
    double error = w.uncertainty().along(mu, 0) + unit() * norm * (norm + reach);
    return new Optimum(
        Reals.concat(List.of(problem.squaredNorm(Target.ONE), w.values().dot(mu))),
        error / (norm * norm));
  }
}
