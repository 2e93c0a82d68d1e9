package org.quadbench.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.report.Curve;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.Report;

/**
 * A store of each format that was ever released must open, with no plugin. Never make one again.
 */
class StoredSampleTest {
  @Test
  void formatOneOpens(@TempDir Path path) throws IOException {
    try (InputStream sample = getClass().getResourceAsStream("format-1.sqlite")) {
      Files.copy(sample, path.resolve(Folder.STORE));
    }
    try (Folder folder = Folder.open(path)) {
      StoredSuite suite = folder.suite();
      Report report = new Publisher(List.of()).publish(folder, suite.figures(), true, 1).report();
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
      StringWriter export = new StringWriter();
      assertEquals(0, Tables.export(folder, List.of(), export));
      assertEquals(1 + 2 + 2 * 3 + 1, export.toString().lines().count());
    }
  }
}
