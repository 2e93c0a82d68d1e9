package org.quadbench.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.TypeLiteral;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.quadbench.Quadbench;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.numerics.Rng;
import org.quadbench.plan.Plan;
import org.quadbench.results.Folder;
import org.quadbench.results.Results;
import org.quadbench.results.Shard;
import org.quadbench.spi.Definition;
import org.quadbench.spi.InputFile;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.ReportFormat;
import org.quadbench.spi.Rule;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Score;
import org.quadbench.spi.Types;
import org.quadbench.spi.Weights;
import org.quadbench.suite.SuiteFile;

/** The engine on toy plugins, whose draws are counted and can be made to fail. */
final class Bench {
  static final String SUITE =
      """
      title: Toys
      seed: 7
      repetitions: 10
      sizes: [2, 4, 8]
      kernels: [{flat: {dimension: [1, 2]}}]
      methods:
        - {sampler: random, estimator: equal, label: '=A γ, "b"'}
        - {sampler: random, estimator: {equal: {total: -0.5}}, label: minus}
        - {sampler: middle, estimator: equal}
      metrics: [moment]
      """;

  final AtomicInteger draws = new AtomicInteger();
  volatile UnaryOperator<Nodes> meddling = nodes -> nodes;
  Runnable hinting = () -> {};
  int revision = 1;
  List<ReportFormat> formats =
      List.of(
          (report, out) ->
              out.put(
                  "figures/" + report.title() + ".txt",
                  report.curves().toString().getBytes(UTF_8)));

  Quadbench quadbench() {
    Injector injector =
        Guice.createInjector(
            binder -> {
              binder.bind(Catalogue.class).toInstance(Catalogue.of(definitions()));
              binder.bind(new TypeLiteral<List<ReportFormat>>() {}).toInstance(formats);
            });
    return injector.getInstance(Quadbench.class);
  }

  Plan plan(String suite) {
    return quadbench().plan(SuiteFile.of("toys", suite, List.of()), OptionalInt.empty());
  }

  Results run(String suite, Path out) throws IOException {
    return run(suite, out, 2, Shard.WHOLE);
  }

  Results run(String suite, Path out, int threads, Shard shard) throws IOException {
    return quadbench().run(plan(suite), new RunOptions(out, threads, shard, true, Progress.NONE));
  }

  static String export(Path folder) throws IOException {
    StringWriter text = new StringWriter();
    Quadbench.export(folder, text);
    return text.toString();
  }

  /** All that the promise of the same bytes covers. */
  static String bytes(Path folder) throws IOException {
    return export(folder)
        + Files.readString(folder.resolve("summary.csv"))
        + Files.readString(folder.resolve("rates.csv"));
  }

  static void sql(Path folder, String sql) throws SQLException {
    try (Connection store =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve(Folder.STORE));
        Statement statement = store.createStatement()) {
      statement.executeUpdate(sql);
    }
  }

  private List<Definition<?>> definitions() {
    Parameter<Integer> dimension =
        Parameter.of("dimension", "Axes.", Types.integer(1, 3)).orElse(1);
    Parameter<Double> total =
        Parameter.of("total", "The sum.", Types.number("a number", x -> true)).orElse(1.0);
    Parameter<InputFile> path = Parameter.of("path", "A file.", Types.file());
    return List.of(
        Definition.of(
                Kind.KERNEL,
                "flat",
                "A cube.",
                a -> Kernel.on(Measure.uniform(a.get(dimension))).atAnyPrecision())
            .taking(dimension),
        Definition.of(Kind.SAMPLER, "random", "Uniform.", a -> k -> new Uniform(k.measure()))
            .revised(revision),
        Definition.of(Kind.SAMPLER, "middle", "The centre.", a -> k -> fixed(k, 0.5)),
        Definition.of(Kind.SAMPLER, "read", "A number.", a -> k -> fixed(k, number(a.get(path))))
            .taking(path),
        Definition.of(
                Kind.ESTIMATOR,
                "equal",
                "Equal weights.",
                a ->
                    k ->
                        (problem, target) -> {
                          int n = problem.nodes().size();
                          return Weights.of(problem.precision().fill(n, a.get(total) / n));
                        })
            .taking(total),
        Definition.of(
            Kind.METRIC, "moment", "The rule's value for f(x) = x.", a -> k -> new Moment()));
  }

  private static double number(InputFile file) {
    try {
      return Double.parseDouble(file.content().asCharSource(UTF_8).read());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Sampler fixed(Kernel kernel, double x) {
    return new Sampler() {
      @Override
      public Nodes draw(int n, Rng rng) {
        double[][] points = new double[n][kernel.measure().dimension()];
        Stream.of(points).forEach(point -> Arrays.fill(point, x));
        return Nodes.of(points);
      }

      @Override
      public boolean random() {
        return false;
      }
    };
  }

  private final class Uniform implements Sampler {
    private final Measure measure;

    Uniform(Measure measure) {
      this.measure = measure;
    }

    @Override
    public Nodes draw(int n, Rng rng) {
      draws.incrementAndGet();
      return meddling.apply(
          Nodes.of(Stream.generate(() -> measure.draw(rng)).limit(n).toArray(double[][]::new)));
    }

    @Override
    public Object dependsOn() {
      hinting.run();
      return measure;
    }
  }

  private static final class Moment implements Metric {
    @Override
    public Score score(Rule rule) {
      double sum = 0;
      for (int i = 0; i < rule.weights().size(); i++) {
        sum += rule.weights().at(i) * rule.problem().nodes().point(i)[0];
      }
      return new Score(sum, 0, 0, 0);
    }

    @Override
    public boolean signed() {
      return true;
    }
  }
}
