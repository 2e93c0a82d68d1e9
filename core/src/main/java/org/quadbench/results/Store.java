package org.quadbench.results;

import com.google.common.base.Joiner;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.FluentIterable;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.quadbench.statistics.Observation;

/** Every trial that was ever computed in a folder. Blocks never overlap. It is thread-safe. */
public final class Store {

  /** A block this short takes in the next one, so that slow trials do not get a row each. */
  private static final int SHORT = 128;

  private static final int PAGE = 16;
  private static final String OF_CELL =
      "series = (SELECT id FROM series WHERE key = ?1) AND n = ?2";
  private static final String MEETING =
      "SELECT first, count, failed, data FROM blocks WHERE "
          + OF_CELL
          + " AND first >= (SELECT coalesce(max(first), 0) FROM blocks WHERE "
          + OF_CELL
          + " AND first <= ?3) AND first < ?4 AND (first + count > ?3 OR first + count = ?3 AND"
          + " count < ?5) ORDER BY first LIMIT ?6";

  private final Database database;

  Store(Database database) {
    this.database = database;
  }

  /** Stores all of the blocks or none, each in place of what its repetitions had. */
  public void put(Iterable<Block> blocks) {
    database.atomically(() -> blocks.forEach(this::put));
  }

  private void put(Block block) {
    Cell cell = block.cell();
    database.execute("INSERT OR IGNORE INTO series (key) VALUES (?)", cell.key());
    List<Block> met = meeting(cell, block.first(), block.end(), SHORT, Integer.MAX_VALUE);
    if (met.isEmpty()) {
      insert(block);
      return;
    }
    List<Observation> joined = new ArrayList<>(block.trials());
    for (Block old : met) {
      joined.addAll(0, old.trials(0, block.first()));
      joined.addAll(old.trials(block.end(), old.end()));
      String delete = "DELETE FROM blocks WHERE " + OF_CELL + " AND first = ?3";
      database.execute(delete, cell.key(), cell.n(), old.first());
    }
    Lists.partition(joined, Block.MOST).forEach(trials -> insert(Block.of(cell, trials)));
  }

  private void insert(Block block) {
    Cell cell = block.cell();
    List<Object> row =
        Lists.newArrayList(cell.key(), cell.n(), block.first(), block.size(), block.failed());
    Collections.addAll(row, Schema.checksum(Joiner.on(' ').join(row), block.data()), block.data());
    database.execute(
        "INSERT INTO blocks SELECT id, ?2, ?3, ?4, ?5, ?6, ?7 FROM series WHERE key = ?1",
        row.toArray());
  }

  /** The stored trials among these repetitions, in order. They are read as they are needed. */
  public Iterable<Observation> trials(Cell cell, RangeSet<Integer> repetitions) {
    return Iterables.concat(runs(cell, repetitions));
  }

  /** The same, in runs of consecutive ones. */
  public FluentIterable<List<Observation>> runs(Cell cell, RangeSet<Integer> repetitions) {
    return FluentIterable.from(repetitions.asRanges())
        .transformAndConcat(range -> runs(cell, range.lowerEndpoint(), range.upperEndpoint()));
  }

  /** It reads a page at a time, so that a slow reader holds no lock against a run. */
  private Iterable<List<Observation>> runs(Cell cell, int from, int to) {
    return () ->
        new AbstractIterator<>() {
          private final Deque<Block> page = new ArrayDeque<>();
          private int next = from;

          @Override
          protected @Nullable List<Observation> computeNext() {
            if (page.isEmpty() && next < to) {
              page.addAll(meeting(cell, next, to, 0, PAGE));
            }
            if (page.isEmpty()) {
              return endOfData();
            }
            List<Observation> run = page.element().trials(next, to);
            next = page.remove().end();
            return run;
          }
        };
  }

  /** The keys of all series that have trials here, the oldest first. */
  public List<String> keys() {
    return database.query("SELECT key FROM series ORDER BY id", row -> row.getString(1));
  }

  /** The repetitions below {@code end} that are stored, failed ones included. */
  RangeSet<Integer> stored(Cell cell, int end) {
    return below(end, spans(cell, "failed >= 0"));
  }

  /** The repetitions below {@code end} that are stored and did not fail. */
  public RangeSet<Integer> settled(Cell cell, int end) {
    RangeSet<Integer> settled = spans(cell, "failed = 0");
    for (Observation trial : trials(cell, spans(cell, "failed > 0 AND failed < count"))) {
      if (!trial.failed()) {
        settled.add(Range.closedOpen(trial.repetition(), trial.repetition() + 1));
      }
    }
    return below(end, settled);
  }

  private static RangeSet<Integer> below(int end, RangeSet<Integer> repetitions) {
    repetitions.remove(Range.atLeast(end));
    return repetitions;
  }

  /** How many repetitions a bounded set has. */
  public static int count(RangeSet<Integer> repetitions) {
    return repetitions.asRanges().stream()
        .mapToInt(r -> r.upperEndpoint() - r.lowerEndpoint())
        .sum();
  }

  private RangeSet<Integer> spans(Cell cell, String condition) {
    return TreeRangeSet.create(
        database.query(
            "SELECT first, first + count FROM blocks WHERE " + OF_CELL + " AND " + condition,
            row -> Range.closedOpen(row.getInt(1), row.getInt(2)),
            cell.key(),
            cell.n()));
  }

  /** The blocks that overlap the range, and one shorter than {@code shorter} that ends at it. */
  private List<Block> meeting(Cell cell, int from, int to, int shorter, int most) {
    Database.Row<Block> block =
        row -> new Block(cell, row.getInt(1), row.getInt(2), row.getInt(3), row.getBytes(4));
    return database.query(MEETING, block, cell.key(), cell.n(), from, to, shorter, most);
  }
}
