package org.quadbench.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.results.Shard;
import org.quadbench.spi.Nodes;

class RevisionsTest {
  private static final String FIRST = "k@1\ns@1 {a=2}\ne@1\none\nm@1 {f=g@1}\nseed 7 s: {a: 2}";
  private static final String NOW = FIRST + Revisions.KEY_ENDING;

  @Test
  void aKeyWithoutTheArithmeticIsOfRevisionOne() {
    assertEquals(
        List.of(
            "Computing 1 series again, since the arithmetic went from revision 1 to "
                + Revisions.ARITHMETIC
                + ". The old values stay in the store."),
        Revisions.reasons(List.of(FIRST), List.of(NOW)));
    assertEquals(List.of(), Revisions.reasons(List.of(FIRST, NOW), List.of(NOW)));
    assertNotEquals(Revisions.without(NOW), Revisions.without(NOW.replace("a=2", "a=3")));
  }

  @Test
  void aNestedPluginAndAJarAreNamed() {
    assertEquals(
        "the code of e changed and g went from revision 1 to 3",
        Revisions.change(NOW, NOW.replace("g@1", "g@3").replace("e@1", "e@1 jar:ab12")));
  }

  @Test
  void aRunSaysOnceWhyItComputesAgain(@TempDir Path out) throws IOException {
    Bench bench = new Bench();
    List<String> notes = new ArrayList<>();
    Progress listening =
        new Progress() {
          @Override
          public void update(long done, long total, double fraction) {}

          @Override
          public void note(String line) {
            notes.add(line);
          }
        };
    for (int revision : new int[] {1, 2, 2}) {
      bench.revision = revision;
      bench
          .quadbench()
          .run(bench.plan(Bench.SUITE), new RunOptions(out, 1, Shard.WHOLE, false, listening));
    }
    assertEquals(1, notes.size());
    assertTrue(notes.get(0).contains("4 series again, since random went from revision 1 to 2"));
  }

  @Test
  void anAuditReportsEveryValueThatIsOffByMoreThanThePromise(@TempDir Path out) throws IOException {
    Bench bench = new Bench();
    bench.run(Bench.SUITE, out);
    for (double change : new double[] {0, 5e-7, 2e-6}) {
      bench.meddling = nodes -> scaled(nodes, 1 - change);
      Verification found = bench.quadbench().audit(out, true, 2, Progress.NONE);
      assertEquals(126, found.compared());
      assertEquals(change > 1e-6 ? 120 : 0, found.differing());
      assertEquals(found.differing(), found.examples().size());
    }
  }

  private static Nodes scaled(Nodes nodes, double factor) {
    double[][] points = new double[nodes.size()][];
    Arrays.setAll(points, i -> Arrays.stream(nodes.point(i)).map(x -> x * factor).toArray());
    return Nodes.of(points);
  }
}
