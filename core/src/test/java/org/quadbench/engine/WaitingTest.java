package org.quadbench.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.engine.Bench.SUITE;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.results.Folder;
import org.quadbench.results.Shard;
import org.quadbench.spi.Headway;

/** Whatever takes long says so. */
class WaitingTest {
  private final Bench bench = new Bench();
  private long nanos;

  @Test
  void aRunSaysThatItWaitsForAReaderAndLosesNothing(@TempDir Path root) throws Exception {
    Path out = root.resolve("read");
    bench.run(SUITE.replace("repetitions: 10", "repetitions: 5"), out);
    List<String> notes = new ArrayList<>();
    try (Connection reader =
            DriverManager.getConnection("jdbc:sqlite:" + out.resolve(Folder.STORE));
        Statement statement = reader.createStatement();
        ResultSet cursor = statement.executeQuery("SELECT n FROM blocks")) {
      assertTrue(cursor.next());
      Progress closingTheCursor =
          new Progress() {
            @Override
            public void update(long done, long total, double fraction) {}

            @Override
            public void note(String line) {
              notes.add(line);
              try {
                cursor.close();
              } catch (SQLException e) {
                throw new IllegalStateException(e);
              }
            }
          };
      bench
          .quadbench()
          .run(bench.plan(SUITE), new RunOptions(out, 1, Shard.WHOLE, true, closingTheCursor));
    }
    assertEquals(1, notes.size());
    assertTrue(notes.get(0).startsWith("Waiting for another program"), notes.get(0));
    assertEquals(Bench.bytes(bench.run(SUITE, root.resolve("alone")).folder()), Bench.bytes(out));
  }

  @Test
  void aTrialIsForecastByItsReportsAndElseByTheClock() {
    Forecast forecast = new Forecast(100e9, () -> nanos);
    nanos = 10_000_000_000L;
    assertEquals(10e9, forecast.done());
    nanos = 1000_000_000_000L;
    assertEquals(50e9, forecast.done());
    forecast.spent(1e9);
    assertEquals(1e9, forecast.done());
    nanos = 3000_000_000_000L;
    assertEquals(3e9, forecast.done());
  }

  /** The draw has done all its work and is held, so the fraction is its share of the whole. */
  @Test
  void aRunShowsTheHeadwayOfItsFirstTrial(@TempDir Path out) throws Exception {
    Semaphore reported = new Semaphore(0);
    Semaphore shown = new Semaphore(0);
    bench.meddling =
        nodes -> {
          Headway.spent(Double.MAX_VALUE);
          reported.release();
          shown.acquireUninterruptibly();
          return nodes;
        };
    List<Double> fractions = new ArrayList<>();
    boolean[] held = {false};
    Progress progress =
        (done, total, fraction) -> {
          if (held[0] && done == 0) {
            fractions.add(fraction);
            shown.release(2);
          }
          held[0] = reported.availablePermits() > 0;
        };
    String suite =
        "{repetitions: 2, sizes: 4, kernels: flat, methods: {sampler: random, estimator: equal}, metrics: moment}";
    bench.quadbench().run(bench.plan(suite), new RunOptions(out, 1, Shard.WHOLE, false, progress));
    assertEquals(0.5, fractions.get(0));
  }

  @Test
  void aSingleRuleShowsItsHeadway() {
    Semaphore shown = new Semaphore(0);
    Progress progress = (done, total, fraction) -> shown.release(fraction == 1 ? 1 : 0);
    String result =
        Watch.over(
            8,
            progress,
            () -> {
              Headway.spent(8);
              shown.acquireUninterruptibly();
              return "rule";
            });
    assertEquals("rule", result);
  }
}
