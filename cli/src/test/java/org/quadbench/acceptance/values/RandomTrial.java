package org.quadbench.acceptance.values;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.catalogue.Pairing;
import org.quadbench.engine.Audit;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Limits;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Metric;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Work;

/** One trial from anywhere in what a suite may ask for, with the plugins that it uses. */
record RandomTrial(
    String text,
    List<Choice<?>> choices,
    Nodes nodes,
    Kernel kernel,
    Estimator estimator,
    Target target,
    Metric metric) {
  /** Samplers whose work is bounded whatever the kernel. The others give nothing new to score. */
  private static final List<String> SAMPLERS =
      List.of(
          "iid",
          "iid",
          "dpp",
          "gauss",
          "grid",
          "halton",
          "sobol",
          "sobol: {scramble: true}",
          "lattice",
          "lattice: {shift: true}",
          "lattice: {tent: true}",
          "latin",
          "sparse-grid");

  /** Roughly the most operations in doubles that one trial may ask for. */
  private static final double MOST_WORK = 3e5;

  private static final int ATTEMPTS = 8;

  private record Written<T>(String text, T plugin) {}

  /** Empty if the plugins that were drawn do not go together. */
  static Optional<RandomTrial> draw(Catalogue catalogue, Rng rng) {
    RandomChoices random = new RandomChoices(catalogue, rng);
    int dimension =
        rng.nextInt(50) == 0
            ? (int) random.logUniform(4, Limits.DIMENSION + 1)
            : 1 + rng.nextInt(3) * rng.nextInt(2);
    int wanted = (int) random.logUniform(1, dimension > 20 ? 5 : rng.nextInt(10) == 0 ? 50 : 17);
    try {
      boolean ownMeasure = rng.nextInt(5) < 3;
      Written<Kernel> written =
          fitting(
              random,
              () -> {
                Choice<Kernel> choice =
                    ownMeasure
                        ? random.of(Kind.KERNEL, dimension)
                        : underMeasure(random, dimension, rng);
                return new Written<>(choice.text(), Pairing.make(choice));
              });
      Kernel kernel = written.plugin();
      Written<Sampler> made =
          fitting(
              random,
              () -> {
                String text = random.pick(SAMPLERS);
                Sampler sampler = catalogue.choice(Kind.SAMPLER, text).make().on(kernel);
                sizeOf(sampler, wanted);
                return new Written<>(text, sampler);
              });
      Sampler sampler = made.plugin();
      int n = sizeOf(sampler, wanted);
      Target target = kernel.find(Capability.BASIS).isPresent() ? target(random, rng) : Target.ONE;
      Written<Estimator> estimator =
          fitting(
              random,
              () -> {
                Choice<Factory<Estimator>> choice = random.of(Kind.ESTIMATOR, dimension);
                Estimator plugin = choice.make().on(kernel);
                plugin.check(sampler, target, n);
                if (Work.of(plugin, sampler, n).operations() > MOST_WORK) {
                  throw new NotApplicable("takes too long");
                }
                return new Written<>(choice.text(), plugin);
              });
      Written<Metric> metric =
          fitting(
              random,
              () -> {
                Choice<Factory<Metric>> choice = random.of(Kind.METRIC, dimension);
                Metric plugin = choice.make().on(kernel);
                plugin.check(target);
                if (plugin.timed()) {
                  throw new NotApplicable("does not repeat");
                }
                return new Written<>(choice.text(), plugin);
              });
      Nodes nodes = sampler.draw(n, rng);
      if (made.text().equals("iid") && rng.nextInt(2) == 0) {
        nodes = awkward(nodes, kernel.measure(), random, rng);
      }
      String text =
          String.join(
              " | ",
              written.text(),
              made.text(),
              "N = " + n,
              estimator.text(),
              target.text(),
              metric.text());
      return Optional.of(
          new RandomTrial(
              text, random.drawn(), nodes, kernel, estimator.plugin(), target, metric.plugin()));
    } catch (NotApplicable | BadInput | NoRule skip) {
      return Optional.empty();
    }
  }

  Audit audit() {
    return Audit.of(nodes, kernel, estimator, target, metric);
  }

  /** The first of a few attempts that the plugins accept. */
  private static <T> T fitting(RandomChoices random, Supplier<T> attempt) {
    int before = random.drawn().size();
    for (int left = ATTEMPTS; ; left--) {
      try {
        return attempt.get();
      } catch (NotApplicable | BadInput refused) {
        if (left == 1) {
          throw refused;
        }
        random.drawn().subList(before, random.drawn().size()).clear();
      }
    }
  }

  /** A kernel under a measure, or a measure alone. */
  private static Choice<Kernel> underMeasure(RandomChoices random, int dimension, Rng rng) {
    Choice<Measure> choice = random.of(Kind.MEASURE, dimension);
    Measure measure = choice.make();
    Choice<Kernel> kernel =
        rng.nextInt(8) == 0 ? Pairing.NO_KERNEL : random.of(Kind.KERNEL, measure.dimension());
    return kernel.under(measure).in(choice);
  }

  /** The sampler's largest size up to the one wanted. */
  private static int sizeOf(Sampler sampler, int wanted) {
    try {
      sampler.check(wanted);
      return wanted;
    } catch (NotApplicable other) {
      if (wanted == 1) {
        throw other;
      }
      return sizeOf(sampler, wanted - 1);
    }
  }

  private static Target target(RandomChoices random, Rng rng) {
    return switch (rng.nextInt(6)) {
      case 0 -> Target.basisFunction((int) random.logUniform(1, 60));
      case 1 ->
          Target.of(
              Stream.generate(() -> rng.normal() * random.logUniform(1e-8, 1e8))
                  .limit(1 + rng.nextInt(5))
                  .toList());
      default -> Target.ONE;
    };
  }

  /** Moves some nodes next to others, onto them, towards the origin or far out. */
  private static Nodes awkward(Nodes nodes, Measure measure, RandomChoices random, Rng rng) {
    double[][] points = new double[nodes.size()][];
    for (int i = 0; i < points.length; i++) {
      double[] other = nodes.point(rng.nextInt(i + 1));
      double factor =
          switch (rng.nextInt(8)) {
            case 0, 1 -> 1 - random.logUniform(1e-17, 1e-2);
            case 2 -> random.logUniform(1e-30, 1);
            case 3 -> random.logUniform(1, 100);
            default -> Double.NaN;
          };
      double[] moved = Arrays.stream(other).map(x -> x * factor).toArray();
      points[i] = measure.contains(moved) ? moved : nodes.point(i);
    }
    return Nodes.of(points);
  }
}
