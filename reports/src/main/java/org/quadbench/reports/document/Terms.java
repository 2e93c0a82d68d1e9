package org.quadbench.reports.document;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Text;
import org.quadbench.spi.Target;

/** Defines the terms that a report uses, for a reader who has seen nothing else. */
final class Terms {
  private static final ImmutableMap<String, String> METRICS =
      ImmutableMap.of(
          "wce2",
              "wce^{2} is the squared worst-case error: the largest squared error of the rule over the functions $f$ of norm at most 1 in the kernel’s reproducing kernel Hilbert space.",
          "wce",
              "wce is the worst-case error: the largest error of the rule over the functions $f$ of norm at most 1 in the kernel’s reproducing kernel Hilbert space.",
          "error",
              "The error is the rule’s estimate less the true integral, for one integrand $f$.",
          "squared-error",
              "The squared error is the square of the rule’s estimate less the true integral, for one integrand $f$.",
          "estimate", "The estimate is the rule’s sum for one integrand $f$.",
          "weight-norm",
              "The weight norm ∑ |$w_{i}$| is the factor by which a rule may amplify noise in $f$.",
          "seconds", "Seconds are the time to draw the nodes and solve for the weights.");

  private Terms() {}

  /** A paragraph for each group of terms. */
  static List<Text> of(Report report) {
    List<String> paragraphs = new ArrayList<>();
    paragraphs.add(
        "A rule estimates the integral ∫ $f g$ d$ω$ by the sum ∑ $w_{i} f(x_{i})$ over $N$ nodes $x_{i}$ with weights $w_{i}$. Here $ω$ is a probability measure, and $g$ is the target, which is 1 unless another is named. A method is a sampler, which places the nodes, with an estimator, which gives the weights. A draw is one set of nodes.");
    paragraphs.add(
        report.curves().stream()
            .map(curve -> METRICS.get(curve.name().metric()))
            .filter(Objects::nonNull)
            .distinct()
            .collect(Collectors.joining(" ")));
    if (report.points().anyMatch(point -> !Double.isNaN(point.tail()))
        || report.curves().stream()
            .anyMatch(curve -> !curve.name().target().equals(Target.ONE.text()))) {
      paragraphs.add(
          "The kernel has eigenvalues $σ_{1}$ ≥ $σ_{2}$ ≥ … and eigenfunctions $e_{1}$, $e_{2}$, …, which are orthonormal under $ω$. So the target $g$ = $e_{10}$ is the tenth eigenfunction, and $σ_{N+1}$ is the largest eigenvalue after the first $N$. The tail $r_{N}$ = $σ_{N+1}$ + $σ_{N+2}$ + … is the sum of all those after the first $N$. Beside wce, figures draw their square roots.");
    }
    paragraphs.add(
        "Square brackets hold 95% intervals, which come from the spread of the draws. A lead is established if the draws show it beyond chance. Each value is right to six digits, or else marked: as unresolved if the arithmetic could not settle it, and as rounding if the rounding of the rule’s own numbers could explain it.");
    return paragraphs.stream().filter(words -> !words.isEmpty()).map(Text::formula).toList();
  }
}
