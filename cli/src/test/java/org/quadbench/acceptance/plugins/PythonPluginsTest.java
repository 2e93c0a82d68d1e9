package org.quadbench.acceptance.plugins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.acceptance.Cli;

/** With the real interpreter. What needs a process of its own is in .ci/checks/python. */
@EnabledIfEnvironmentVariable(named = "QUADBENCH_PYTHON", matches = ".+")
class PythonPluginsTest {
  @TempDir Path root;

  private Path script(String body) throws IOException {
    return Files.writeString(
        root.resolve("mine.py"), "import numpy as np\nimport quadbench\n" + body);
  }

  private static String documented(String language) throws IOException {
    return Pattern.compile("```" + language + "\r?\n(.*?)```", Pattern.DOTALL)
        .matcher(Files.readString(Path.of("../docs/python.md")))
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }

  private Cli run(String suite, String out, Object... more) throws IOException {
    Path file = Files.writeString(root.resolve("suite.yaml"), suite);
    Stream<Object> usual =
        Stream.of(
            "run",
            file,
            "--plugins",
            root.resolve("mine.py"),
            "--out",
            root.resolve(out),
            "--no-figures");
    return Cli.run(Stream.concat(usual, Stream.of(more)).toArray());
  }

  private void succeed(String suite) throws IOException {
    Cli run = run(suite, "out");
    assertEquals(0, run.status(), run.err());
  }

  /** Those of the trials that the filters select, which must all be ok. */
  private List<Double> values(String... filters) {
    Cli export =
        Cli.run(
            Stream.concat(
                    Stream.of("export", root.resolve("out")),
                    Stream.of(filters).map(filter -> "--filter=" + filter))
                .toArray());
    assertEquals(0, export.status(), export.err());
    List<List<String>> rows = export.out().lines().map(row -> List.of(row.split(",", -1))).toList();
    int fromTheEnd = rows.get(0).size() - rows.get(0).indexOf("value");
    return rows.stream()
        .skip(1)
        .map(
            row -> {
              assertEquals("ok", row.get(row.size() - fromTheEnd + 1), row.toString());
              return Double.parseDouble(row.get(row.size() - fromTheEnd));
            })
        .toList();
  }

  private static void assertClose(List<Double> expected, List<Double> found) {
    assertEquals(expected.size(), found.size());
    for (int i = 0; i < expected.size(); i++) {
      assertEquals(expected.get(i), found.get(i), 2e-6 * Math.abs(expected.get(i)));
    }
  }

  private static void assertSays(Cli cli, String... phrases) {
    for (String phrase : phrases) {
      assertTrue((cli.out() + cli.err()).contains(phrase), phrase + " is not in " + cli);
    }
  }

  @Test
  void okqAndEzInPythonMatchTheBuiltInOnesOnEveryTarget() throws IOException {
    script(
        documented("python")
            + """
            @quadbench.estimator
            def my_ez(nodes, problem):
                n, grid = len(nodes), (np.arange(64) + 0.5) / 64
                phi = problem.basis(n, grid)
                assert np.allclose(problem.embedding(grid), problem.eigenvalues(n) * (phi @ problem.target(grid) / 64) @ phi)
                assert problem.bounds.tolist() == [[0], [1]]
                return np.linalg.solve(problem.basis(n, nodes), phi @ problem.target(grid) / 64)
            """);
    succeed(
        """
        repetitions: 3
        sizes: [5, 12]
        kernels: [periodic-sobolev: {order: 1}]
        targets: [one, e4, {coefficients: [0.5, 2]}]
        methods: {sampler: dpp, estimator: [okq, jittered-okq: {jitter: 0}, ez, my-ez]}
        """);
    assertClose(values("estimator=okq"), values("estimator=jittered-okq"));
    assertClose(values("estimator=ez"), values("estimator=my-ez"));
  }

  /** No weights beat the optimal ones, and doubles lose K's smallest eigenvalues. */
  @Test
  void onIllConditionedNodesItsWeightsAreWorseAndBothValuesAreOk() throws IOException {
    script(documented("python"));
    succeed(
        """
        repetitions: 4
        sizes: 40
        kernels: {gaussian: {lengthscale: 2}}
        methods: {sampler: dpp, estimator: [okq, jittered-okq: {jitter: 0}]}
        """);
    List<Double> exact = values("estimator=okq");
    List<Double> doubles = values("estimator=jittered-okq");
    for (int r = 0; r < 4; r++) {
      assertTrue(doubles.get(r) > 1e6 * exact.get(r), doubles + " against " + exact);
    }
    Cli precise =
        Cli.run("verify", root.resolve("out"), "--precise", "--plugins", root.resolve("mine.py"));
    assertEquals(0, precise.status(), precise.toString());
  }

  /** The midpoint rule has the error −d/(12 N²) on Σ x_a², and wce2 = 2ζ(2)/N² on the line. */
  @Test
  void nodesWeightsAndIntegrandsCrossInTheirOrder() throws IOException {
    script(
        """
        @quadbench.sampler(random=False)
        def diagonal(n, problem):
            u = (np.arange(n) + 0.5) / n
            return np.stack([u, u[::-1]][:problem.dimension]).T, [1 / n] * n

        @quadbench.integrand(integral=lambda problem, power: problem.dimension / (power + 1))
        def powers(x, power: int):
            assert len(x) != 4 or x[0].tolist() == [0.125, 0.875][:x.shape[1]]
            return (x ** power).sum(axis=1)
        """);
    succeed(
        """
        sizes: 4
        kernels: [periodic-sobolev: {order: 1, dimension: [1, 2]}]
        metrics: [wce2, error: {integrand: {powers: {power: 2}}}]
        methods: {sampler: diagonal, estimator: given}
        """);
    assertClose(List.of(-1.0 / 192, -2.0 / 192), values("metric=error"));
    assertClose(List.of(Math.PI * Math.PI / 48), values("metric=wce2", "dimension=1"));
  }

  /** All the distinct rows with their masses are the measure itself, whose mean of x·y is 19/4. */
  @Test
  void aSamplerSeesTheRowsOfADataSet() throws IOException {
    Files.writeString(root.resolve("rows.csv"), "x,y\n1,2\n3,5\n1,2\n0,7\n");
    script(
        """
        @quadbench.sampler(random=False)
        def everything(n, problem):
            return problem.data, problem.masses

        @quadbench.integrand
        def product(x):
            return x.prod(axis=1)
        """);
    succeed(
        """
        sizes: 3
        measures: {data: {path: rows.csv}}
        metrics: {estimate: {integrand: product}}
        methods: {sampler: everything, estimator: given}
        """);
    assertEquals(List.of(19.0 / 4), values());
  }

  @Test
  void aStatedIntegralIsSkippedUnderAMeasureThatRefutesIt() throws IOException {
    script(documented("python"));
    Cli run =
        run(
            documented("yaml").replace("kernels: [", "kernels: [gaussian, "),
            "out",
            "--repetitions",
            2);
    assertEquals(0, run.status(), run.err());
    assertSays(
        run, "on gaussian: squared-error has the integrand square, which states the integral");
    assertEquals(3 * 2 * 3 * 2, values("metric=squared-error").size());
  }

  /**
   * The midpoint rule has the error −1/192 on x², of which 0.3333333 would change the sixth digit.
   */
  @Test
  void aSlightlyWrongIntegralGivesNoErrorThatIsOk() throws IOException {
    script(
        """
        @quadbench.integrand(integral=lambda digits: round(1 / 3, digits))
        def square(x, digits: int):
            return x[:, 0] ** 2

        @quadbench.integrand(integral=1.5, trusted=True)
        def needle(x):
            return x[:, 0] + 1e9 * (abs(x[:, 0] - 0.3) < 0.5e-9)
        """);
    Cli run =
        run(
            """
        sizes: 4
        measures: uniform
        metrics: {error: {integrand: [needle, square: {digits: [3, 7, 17]}]}}
        methods: {sampler: grid, estimator: uniform}
        """,
            "out");
    assertSays(run, "states the integral 0.333, but has the mean 0.33333333 ± ");
    assertSays(
        Cli.run("export", root.resolve("out"), "--filter=integrand=square: {digits: 7}"),
        ",rounding,");
    assertClose(List.of(-1.0 / 192), values("integrand=square: {digits: 17}"));
    assertClose(List.of(-1.0), values("integrand=needle"));
  }

  @Test
  void aFunctionThatNeedsWhatTheProblemLacksIsSkippedUnlessItCopes() throws IOException {
    Files.writeString(root.resolve("rows.csv"), "x\n0.2\n0.8\n");
    script(
        documented("python")
            + """
        @quadbench.sampler
        def coping(n, problem, rng):
            try:
                return problem.from_cube(rng.random(n))
            except ValueError:
                return problem.draw(n)

        @quadbench.estimator
        def by_mass(nodes, problem):
            return np.full(len(nodes), problem.masses[0])

        @quadbench.integrand
        def centred(x, problem):
            return x[:, 0] - problem.data.mean()

        @quadbench.integrand(integral=lambda problem: problem.data.mean())
        def line(x):
            return x[:, 0]
        """);
    Cli run =
        run(
            """
        sizes: [2, 4]
        repetitions: 1
        measures: [uniform, data: {path: rows.csv}]
        metrics: [weight-norm, estimate: {integrand: centred}, error: {integrand: line}]
        methods: {sampler: [mirrored-pairs, coping], estimator: [uniform, by-mass]}
        """,
            "out");
    assertEquals(0, run.status(), run.err());
    assertSays(
        run,
        "mirrored-pairs cannot run, since problem.from_cube needs a measure with a map from the unit cube",
        "by-mass cannot run, since problem.masses needs a data set",
        "centred, which cannot run, since problem.data needs a data set",
        "line, which cannot run, since problem.data needs a data set");
    assertEquals(2 * 2, values("measure=uniform").size());
    assertEquals(List.of(1.0, 2.0), values("estimator=by-mass", "metric=weight-norm"));
  }

  /** The rows' mean square is 0.34, which no sample of 4096 draws could tell from 1/3. */
  @Test
  void onADataSetTheIntegralIsTheMeanOverTheRows() throws IOException {
    Files.writeString(root.resolve("rows.csv"), "x\n0.2\n0.8\n");
    script(
        """
        @quadbench.integrand(integral=1 / 3)
        def nearly(x):
            return x[:, 0] ** 2

        @quadbench.integrand(integral=lambda problem: problem.masses @ square(problem.data))
        def square(x):
            return x[:, 0] ** 2
        """);
    Cli run =
        run(
            """
            sizes: 1
            repetitions: 1
            measures: {data: {path: rows.csv}}
            metrics: {squared-error: {integrand: [nearly, square]}}
            methods: {sampler: iid, estimator: uniform}
            """,
            "out");
    assertSays(run, "states the integral 0.33333333, but has the mean 0.34 over the rows");
    assertClose(List.of(0.09), values());
  }

  @Test
  void threadsAndShardsChangeNothingWhereverTheRandomnessComesFrom() throws IOException {
    script(
        """
        import random
        SHIFT = np.random.rand()

        @quadbench.sampler
        def mixed(n, problem, rng):
            return (rng.random(n) + np.random.rand(n) + random.random() + problem.draw(n)[:, 0] + SHIFT) % 1
        """);
    String suite =
        "{repetitions: 6, sizes: [2, 3], kernels: matern, methods: {sampler: mixed, estimator: uniform}}";
    run(suite, "out", "--threads", 1);
    assertEquals(12, values().stream().distinct().count());
    run(suite, "first", "--threads", 2, "--shard", "1/2");
    run(suite, "second", "--threads", 1, "--shard", "2/2");
    Cli.run(
        "merge", "--out", root.resolve("merged"), root.resolve("first"), root.resolve("second"));
    assertEquals(Cli.run("export", root.resolve("out")), Cli.run("export", root.resolve("merged")));
    assertTrue(Files.readString(root.resolve("merged/manifest.json")).contains(", NumPy "));
  }

  @Test
  void aChangeInAnImportedModuleIsNoticedAndTheFolderKeepsBoth() throws IOException {
    Path helper = Files.createDirectory(root.resolve("tools")).resolve("place.py");
    Files.writeString(helper, "X = 0.5");
    Files.writeString(root.resolve("unused.py"), "raise SystemExit");
    script(
        """
        @quadbench.sampler(random=False)
        def single(n):
            from tools import place
            return [place.X]
        """);
    String suite =
        "{sizes: 1, kernels: matern, methods: {sampler: [single, grid], estimator: uniform}}";
    assertSays(run(suite, "out"), "Computed 2 trials");
    assertEquals(values("sampler=grid"), values("sampler=single"));
    Files.writeString(root.resolve("unused.py"), "");
    assertSays(run(suite, "out"), "Computed 0 trials");
    Files.writeString(helper, "X = 0.1");
    assertSays(run(suite, "out"), "Computed 1 trial.");

    Files.delete(helper);
    Path copy = root.resolve("out/plugins/mine.py");
    assertSays(Cli.run("verify", root.resolve("out")), "add --plugins " + copy);
    assertSays(
        Cli.run("verify", root.resolve("out"), "--plugins", copy.getParent()), "holds no jar");
    assertEquals(0, Cli.run("verify", root.resolve("out"), "--plugins", copy).status());
  }

  @Test
  void listExplainsAFunctionAndItsParametersAreValidated() throws IOException {
    Path script =
        script(
            """
            from typing import Literal

            @quadbench.sampler(citation="Someone 2020")
            def Deep_Tree(n, max_depth: int, side: Literal["left", "right"] = "left", sort=True, at=(0.5, 1), cache=None):
                '''Nodes of
                a tree.

                :param max_depth: How deep.
                side : str
                    Which side.
                '''
            """);
    Cli list = Cli.run("list", "deep-tree", "--plugins", script);
    assertSays(
        list,
        "Nodes of a tree.",
        "max-depth: How deep.",
        "required",
        "side: Which side.",
        "left or right; default left",
        "true or false; default true",
        "default [0.5, 1]",
        "Someone 2020");
    assertFalse(list.out().contains("cache"));
    Cli run =
        run(
            "{sizes: 2, kernels: matern, methods: {sampler: {deep-tree: {max_depth: 1.5}}, estimator: okq}}",
            "out");
    assertEquals(2, run.status());
    assertSays(run, "max-depth", "must be an integer");
  }

  @Test
  void aFaultFailsItsOwnTrialAndNamesItsCause() throws IOException {
    script(
        """
        import os, signal, sys
        FAULTS = [
            lambda problem: {}["key"],
            lambda problem: np.zeros((2, 2)),
            lambda problem: [0.5, np.nan, 0.5],
            lambda problem: [0.5, 0.5, 0.5, 7],
            lambda problem: os.kill(os.getpid(), signal.SIGKILL),
            lambda problem: None,
            lambda problem: sys.exit(3),
            lambda problem: problem.basis(2, [0.5]),
            lambda problem: np.full(9, 1j),
            lambda problem: problem.from_cube(np.ones((3, 3))),
        ]

        @quadbench.sampler(random=False)
        def faulty(n, problem, first: int):
            return FAULTS[n - 1](problem) if first <= n < first + 4 and n <= len(FAULTS) else np.arange(n) / n

        @quadbench.estimator
        def short(nodes):
            return np.ones(1)
        """);
    Cli run =
        run(
            """
            sizes: {from: 1, to: 11}
            kernels: matern
            methods:
              - {sampler: {faulty: {first: [1, 5, 9]}}, estimator: uniform}
              - {sampler: grid, estimator: short, sizes: [2]}
            """,
            "out",
            "--threads",
            1);
    assertEquals(1, run.status());
    assertSays(
        run,
        "KeyError: 'key' (mine.py, line 5)",
        "nodes of shape (2, 2), not (2,)",
        "NaN or infinity among its nodes",
        "outside the domain: (7)",
        "ended by signal 9",
        "it gave None",
        "SystemExit: 3",
        "problem.basis needs a kernel with",
        "complex128",
        "takes points of shape (n, 1), not (3, 3)",
        "weights of shape (1,), not (2,)");
    String trials = Cli.run("export", root.resolve("out")).out();
    assertEquals(3 * 11 - 10, trials.lines().filter(row -> row.contains(",ok,")).count());
  }

  @Test
  void aModuleThatOnlyACallImportsByNameIsRefused() throws IOException {
    Files.writeString(root.resolve("late.py"), "X = 0.5");
    script("@quadbench.sampler\ndef single(n):\n  return [__import__('late').X]");
    assertSays(
        run(
            "{repetitions: 2, sizes: 1, kernels: matern, methods: {sampler: single, estimator: okq}}",
            "out"),
        "2 trials failed",
        "a change in late.py would go unnoticed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "def f(:|SyntaxError|line 3",
        "import no_such_module|ModuleNotFoundError|mine.py, line 3",
        "import os; os._exit(4)|ended with status 4|before it had listed",
        "pass|no function under|@quadbench.sampler",
        "quadbench.sampler(lambda n, generator: 0, name='f')|'generator'|only problem and rng"
      })
  void aScriptThatCannotLoadIsBadInput(String body, String what, String where) throws IOException {
    Cli list = Cli.run("list", "--plugins", script(body));
    assertEquals(List.of(2, ""), List.of(list.status(), list.out()));
    assertSays(list, "mine.py", what, where);
  }
}
