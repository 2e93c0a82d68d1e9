package org.quadbench.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.plan.Toys.plan;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.spi.BadInput;
import org.quadbench.suite.SuiteFile;

class SuiteMistakesTest {
  private static String mistakes(String text) {
    return assertThrows(BadInput.class, () -> plan(text)).getMessage();
  }

  @Test
  void reportsAllOfThemInOneGoByLine() {
    assertEquals(
        """
        toy, line 1: seed: must be an integer of at most 64 bits, not '1.5'
        toy, line 2: repetitions: must be an integer from 1 to 1000000000, not '0'
        toy, line 3: sizes: 'from' (9) must not be above 'to' (5)
        toy, line 5: kernel: unknown name 'smoth'; did you mean 'smooth'? Allowed: bare, smooth. For a plugin of your own, give its file with --plugins.
        toy, line 6: smooth.order: must be an integer from 1 to 1000, not 'x'
        toy, line 7: target: must be one, e1 to e100000, or {coefficients: [1, 0, 0.5]}, not 'e0'
        toy, line 9: equal: unknown key 'levle'; did you mean 'level'? Allowed: level
        toy, line 10: method: needs the key 'estimator'
        toy, line 11: file: needs the parameter 'path': a path, relative to the suite file
        toy, line 11: file.path: gone is not among the suite's files
        toy, line 12: wave.level: must be an integer from 0 to 1000, not '-1'
        toy, line 13: suite: the key 'seed' is repeated; it is first on line 1\
        """,
        mistakes(
            """
            seed: 1.5
            repetitions: 0
            sizes: {from: 9, to: 5}
            kernels:
              - smoth
              - smooth: {order: [1, x]}
            targets: [e0]
            methods:
              - {sampler: random, estimator: {equal: {levle: 1}}}
              - {sampler: random}
              - {sampler: [file, file: {path: gone}], estimator: equal}
            metrics: [error: {integrand: {wave: {level: -1, terms: [1]}}}]
            seed: 2
            """));
  }

  @Test
  void aMethodOfWhichNothingRunsIsReportedWithTheOthers() {
    List<String> lines =
        mistakes(
                """
                seed: x
                sizes: 4
                kernels: bare
                methods:
                  - {sampler: random, estimator: [equal, spectral]}
                  - {sampler: random, estimator: spectral}
                  - {sampler: broken, estimator: equal}
                """)
            .lines()
            .toList();
    assertEquals(3, lines.size());
    assertEquals(
        "toy, line 6: method: nothing of it can run: spectral on bare: spectral needs a kernel with an orthonormal basis",
        lines.get(1));
    assertTrue(
        lines.get(2).matches("toy, line 7: broken: the sampler 'broken' failed .*no luck.*"),
        lines.get(2));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sizes: 16777217|from 1 to 16777216",
        "sizes:\u00a04;seed: 1|Line 3 holds a no-break space",
        "sizes: [4,\u00a05]|not '<no-break space>5'",
        "sizes: []|must not be empty",
        "sizes: {from: 1}|both 'from' and 'to'",
        "sizes: {from: 1, to: 9, step: 2, count: 3}|not both",
        "sizes: {from: 1, to: 9, count: 1}|at least 2",
        "sizes: {from:1, to: 9}|a colon and a space",
        "sizes: {from: 1, to: 9, 12}|several values go in brackets",
        "title: none|needs the key 'sizes'",
        "size: 4|did you mean 'sizes'?",
        "sizes: 4;repetitions: 1e10|from 1 to 1000000000",
        "sizes: 4;targets: e100001|e1 to e100000",
        "sizes: 4;targets: {coefficients: [0, 0]}|not zero",
        "sizes: 4;targets: {coefficients: [1, .nan]}|must be a number",
        "sizes: 4;metrics: []|must not be empty",
        "sizes: 4;metrics: {wce2: {a: 1}}|takes no parameters",
        "sizes: 4;metrics: {wce2: , error: }|must be one name",
        "sizes: 4;metrics: {error: {integrand: []}}|must be one name"
      })
  void namesTheCause(String lines, String cause) {
    String message =
        mistakes(
            "kernels: smooth\nmethods: {sampler: random, estimator: equal}\n"
                + lines.replace(';', '\n'));
    assertTrue(message.contains(cause), message);
  }

  @Test
  void refusesWhatIsPastTheLimits() {
    List<Integer> many = IntStream.rangeClosed(1, 101).boxed().toList();
    String method = "\nmethods: {sampler: random, estimator: {equal: {level: " + many + "}}}";
    assertTrue(
        mistakes("sizes: 4\nkernels: {smooth: {order: " + many + "}}" + method)
            .contains("10201 series"));
    assertTrue(
        mistakes(
                "sizes: 4\nkernels: {smooth: {order: ["
                    + Collections.nCopies(1001, 1)
                    + "]}}"
                    + method)
            .contains("1000 dimensions"));
    assertTrue(
        mistakes("sizes: {from: 1, to: 1e5}\nkernels: bare" + method).contains("10100000 points"));
    assertTrue(
        mistakes(
                "sizes: [&a {from: 1, to: 1e5}" + ", *a".repeat(9999) + "]\nkernels: bare" + method)
            .contains("2000000 points"));
    assertTrue(
        mistakes("sizes: 4\nkernels: {smooth: {order: " + many + ", b: " + many + "}}" + method)
            .contains("10000 combinations"));
  }

  @Test
  void refusesFilesThatAreNoSuites(@TempDir Path folder) throws IOException {
    Path large = Files.write(folder.resolve("large.yaml"), new byte[4_000_001]);
    Path latin =
        Files.write(folder.resolve("latin.yaml"), new byte[] {'a', ':', ' ', (byte) 0xe9, '\n'});
    Function<Object, String> refusal =
        path -> assertThrows(BadInput.class, () -> SuiteFile.find(path.toString())).getMessage();
    assertTrue(refusal.apply(large).endsWith("the limit of 4 MB"));
    assertTrue(refusal.apply(latin).endsWith("save it as UTF-8"));
    assertTrue(refusal.apply(folder).contains("is a folder"));
    assertTrue(refusal.apply("ez-figure").contains("did you mean 'ez-figure1'?"));
    assertTrue(mistakes("# nothing").contains("is empty"));
    assertTrue(mistakes("x1,weight").contains("must be a mapping"));
  }
}
