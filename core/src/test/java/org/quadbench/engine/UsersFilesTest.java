package org.quadbench.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.report.FigureSpec;
import org.quadbench.results.Origin;
import org.quadbench.results.Results;
import org.quadbench.results.Shard;
import org.quadbench.spi.BadInput;
import org.quadbench.suite.SuiteFile;

/** No edit is lost, and no figure goes unannounced. */
class UsersFilesTest {
  private static final String SUITE = Bench.SUITE + "figures: [{name: own}]\n";
  private static final String LONGER = SUITE.replace("repetitions: 10", "repetitions: 11");

  private final Bench bench = new Bench();
  @TempDir Path root;
  private Path out;

  @BeforeEach
  void runTheSuite() throws IOException {
    bench.formats =
        List.of(
            (report, output) -> {
              for (FigureSpec figure : report.figures()) {
                byte[] content = (figure + "\n" + report.curves()).getBytes(UTF_8);
                output.put("figures/" + figure.name() + ".tex", content);
                output.put("figures/" + figure.name() + ".pdf", content);
              }
            });
    out = root.resolve("results");
    assertEquals(List.of(), bench.run(SUITE, out).remarks());
  }

  private Path figure(String name) {
    return out.resolve("figures").resolve(name);
  }

  private Results report(String figures) throws IOException {
    SuiteFile file = SuiteFile.of("other.yaml", "figures: [" + figures + "]", List.of());
    return bench.quadbench().report(out, Optional.of(file));
  }

  private Results report() throws IOException {
    return bench.quadbench().report(out, Optional.empty());
  }

  private static void assertSays(String words, Results results) {
    assertTrue(results.notes().contains(words), results.notes());
  }

  @Test
  void anEditStaysInPlaceWhileTheFigureIsTheSame() throws IOException {
    String drawn = Files.readString(figure("own.tex"));
    Files.writeString(figure("own.tex"), "edited");
    assertSays("Kept your edit of figures/own.tex", bench.run(SUITE, out));
    assertSays("Kept your edit of figures/own.tex", report());
    assertSays("Kept your edit of figures/own.tex", bench.run(SUITE + "# a comment\n", out));
    assertEquals("edited", Files.readString(figure("own.tex")));

    Files.delete(figure("own.tex"));
    assertEquals(List.of(), report().remarks());
    assertEquals(drawn, Files.readString(figure("own.tex")));
  }

  @Test
  void anEditMovesAsideForNewNumbersAndNeverOverAnother() throws IOException {
    Files.writeString(figure("own.tex"), "first");
    assertSays("is now figures/own.edited.tex", bench.run(LONGER, out));
    assertEquals(Files.readString(figure("own.pdf")), Files.readString(figure("own.tex")));
    Files.writeString(figure("own.tex"), "second");
    assertSays("is now figures/own.edited-2.tex", bench.run(SUITE, out));
    assertEquals("first", Files.readString(figure("own.edited.tex")));
    assertEquals("second", Files.readString(figure("own.edited-2.tex")));
  }

  @Test
  void anEditOutlivesItsFigure() throws IOException {
    Files.writeString(figure("own.tex"), "edited");
    Results renamed = bench.run(SUITE.replace("own", "new"), out);
    assertSays("Kept your edit of figures/own.tex", renamed);
    assertSays("Removed figures/own.pdf", renamed);
    assertTrue(bench.run(SUITE, out).succeeded());
    assertEquals("edited", Files.readString(figure("own.tex")));
  }

  @Test
  void figuresOfAnotherFileStayAsLongAsTheirNumbers() throws IOException {
    assertEquals(List.of(), report("{name: narrow}").remarks());
    assertTrue(Files.exists(figure("own.pdf")));
    assertEquals(List.of(), report().remarks());
    assertEquals(List.of(), bench.run(SUITE, out).remarks());
    assertEquals(List.of(), bench.run(SUITE.replace("Toys", "Retitled"), out).remarks());
    assertTrue(Files.exists(figure("narrow.pdf")));

    assertSays("Removed figures/narrow.{pdf,tex}, drawn for other.yaml", bench.run(LONGER, out));
    assertFalse(Files.exists(figure("narrow.pdf")));
  }

  @Test
  void aFigureThatGivesWayToOneOfItsNameIsAnnounced() throws IOException {
    assertSays("Replaced figures/own.{pdf,tex} of the suite", report("{name: own, rows: method}"));
    assertSays("Replaced figures/own.{pdf,tex}, drawn for other.yaml", report());
  }

  @Test
  void figuresThatAStoppedRunRemovedAreAnnouncedByTheNext() throws IOException {
    String renamed = SUITE.replace("own", "new");
    Progress stop =
        (done, total, fraction) -> {
          throw new IllegalStateException("stopped");
        };
    RunOptions stopping = new RunOptions(out, 1, Shard.WHOLE, true, stop);
    assertThrows(
        IllegalStateException.class, () -> bench.quadbench().run(bench.plan(renamed), stopping));
    assertSays("Removed figures/own.{pdf,tex}", bench.run(renamed, out));
    assertEquals(List.of(), bench.run(renamed, out).remarks());
  }

  @Test
  void aShardDoesNotTakeAFinishedFolder() throws IOException {
    String before = Bench.bytes(out);
    BadInput refusal =
        assertThrows(BadInput.class, () -> bench.run(SUITE, out, 1, new Shard(2, 3)));
    assertTrue(refusal.getMessage().contains("--out shards/2"), refusal.getMessage());
    assertTrue(Files.exists(figure("own.pdf")));
    assertEquals(before, Bench.bytes(out));
  }

  @Test
  void formatsLearnThatAMergeIsPartial() throws IOException {
    Path shard = bench.run(SUITE, root.resolve("shard"), 1, new Shard(1, 2)).folder();
    assertTrue(
        bench.quadbench().merge(root.resolve("half"), List.of(shard), true).report().partial());
    assertFalse(report().report().partial());
  }

  @Test
  void aFolderKnowsItsSuiteFileWhereverTheProjectMoves() throws IOException {
    Path project = Files.createDirectories(root.resolve("project/results/suite")).resolve("../..");
    for (String name : List.of("x", "y")) {
      Files.writeString(Files.createDirectory(project.resolve(name)).resolve("suite.yaml"), "");
    }
    assertEquals(
        Optional.empty(),
        Origin.record(project.resolve("results/suite"), project.resolve("x/suite.yaml")));
    Path moved = Files.move(project.normalize(), root.resolve("moved")).toRealPath();
    Path folder = moved.resolve("results/suite");
    Path x = moved.resolve("x/suite.yaml");
    Path y = moved.resolve("y/suite.yaml");

    Origin.require(folder, x);
    String refusal = assertThrows(BadInput.class, () -> Origin.require(folder, y)).getMessage();
    assertTrue(refusal.contains(x.toString()), refusal);
    assertThrows(BadInput.class, () -> Origin.require(folder, Path.of("a-shipped-suite")));
    assertTrue(Origin.record(folder, y).orElseThrow().contains(x.toString()));
    Files.delete(y);
    Origin.require(folder, x);
  }
}
