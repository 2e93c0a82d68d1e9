package org.quadbench.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.report.Curve;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.Report;

/**
 * A store of each format that was ever released must open, with no plugin. Never make one again.
 */
class StoredSampleTest {
  @TempDir Path path;

  private void copy(String name) throws IOException {
    try (InputStream sample = getClass().getResourceAsStream(name)) {
      Files.copy(sample, path.resolve(Folder.STORE));
    }
  }

  private int format() throws IOException {
    // SQLite keeps user_version in bytes 60 to 63.
    return ByteBuffer.wrap(Files.readAllBytes(path.resolve(Folder.STORE))).getInt(60);
  }

  private static String export(Folder folder) throws IOException {
    StringWriter export = new StringWriter();
    assertEquals(0, Tables.export(folder, List.of(), export));
    return export.toString();
  }

  @Test
  void formatOneBecomesTwoOnlyWhenARunBeginsAndKeepsEveryTrial() throws IOException {
    copy("format-1.sqlite");
    String trials;
    try (Folder folder = Folder.open(path)) {
      new Publisher(List.of()).publish(folder, Optional.empty(), true, 1);
      trials = export(folder);
    }
    assertEquals(1, format());
    try (Folder folder = Folder.claim(path, note -> {})) {
      folder.begin(folder.suite());
    }
    assertEquals(2, format());
    try (Folder folder = Folder.open(path)) {
      assertEquals(trials, export(folder));
    }
  }

  @Test
  void formatTwoOpens() throws IOException {
    copy("format-2.sqlite");
    try (Folder folder = Folder.open(path)) {
      Report report = new Publisher(List.of()).publish(folder, Optional.empty(), true, 1).report();
      Curve ez = report.curves().get(0);
      assertEquals(2.3795828530362515, ez.points().get(0).mean(), 1e-14);
      assertEquals(1.7256588786526212, ez.points().get(0).sampleMean(), 1e-14);
      assertTrue(ez.against("OKQ", 2).orElseThrow().paired());
      assertTrue(report.curves().get(2).against("EZQ", 2).isPresent());
      // Monte Carlo on a step: nine errors of 1, and three that are 0 but for rounding.
      Curve.Point step = report.curves().get(5).points().get(0);
      assertEquals(List.of(0.75, 3L), List.of(step.mean(), step.rounding()));
      assertTrue(step.bound() > 0.75 - 1e-15 && step.bound() < 0.75 + 1e-15);
      assertEquals(2, report.failures().size());
      assertEquals(1 + 6 * 2 * 12 + 2, export(folder).lines().count());
    }
  }

  @Test
  void formatOneOpens() throws IOException {
    copy("format-1.sqlite");
    try (Folder folder = Folder.open(path)) {
      StoredSuite suite = folder.suite();
      Report report = new Publisher(List.of()).publish(folder, Optional.empty(), true, 1).report();
      // Equal weights on N midpoints, Sobolev order 1: wce2 = 2ζ(2)/N².
      Curve.Point grid = report.curves().get(0).points().get(1);
      assertEquals(Math.PI * Math.PI / 48, grid.mean(), 1e-12);
      assertEquals(List.of(0.25, 0.25, 0.25, 0.25), report.nodeSets().get(0).weights());
      assertEquals(1, report.failures().size());
      assertTrue(report.failures().get(0).cause().contains("repeated"));
      assertEquals(FigureSpec.Statistic.MEDIAN, report.figures().get(0).curves().statistic());
      assertEquals(FigureSpec.Page.DEFAULT, report.figures().get(0).page());
      assertEquals(
          "x1\n0.3\n0.3\n",
          new String(folder.documents().file(suite.inputs().get(0).sha256()).read(), UTF_8));
      assertEquals(1 + 2 + 2 * 3 + 1, export(folder).lines().count());
      assertEquals(Curve.Verdict.AGREES, report.curves().get(0).verdict());
    }
  }
}
