package org.quadbench.results;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import java.util.List;
import java.util.function.Consumer;
import org.quadbench.spi.Status;

/** Every trial that was ever computed in a folder. Blocks never overlap. It is thread-safe. */
public final class Store {
  /** A block this short takes in the next one, so that slow trials do not get a row each. */
  private static final int SHORT = 128;

  private static final int PAGE = 16;
  private static final String OF_CELL =
      "series = (SELECT id FROM series WHERE key = ?1) AND n = ?2";
  private static final String MEETING =
      "SELECT first, count, data FROM blocks WHERE "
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
  public void put(List<Block> blocks) {
    database.atomically(() -> blocks.forEach(this::put));
  }

  private void put(Block block) {
    Cell cell = block.cell();
    Block joined = block;
    for (Block old : meeting(cell, block.first(), block.end(), SHORT, Block.MOST + 1)) {
      joined = joined.over(old);
      database.execute(
          "DELETE FROM blocks WHERE " + OF_CELL + " AND first = ?3",
          cell.key(),
          cell.n(),
          old.first());
    }
    database.execute("INSERT OR IGNORE INTO series (key) VALUES (?)", cell.key());
    for (int from = joined.first(); from < joined.end(); from += Block.MOST) {
      insert(joined.within(from, from + Block.MOST));
    }
  }

  /** Passes on the stored repetitions from {@code from} up to {@code to}, in order. */
  public void read(Cell cell, int from, int to, Consumer<Block> consumer) {
    // A page at a time, so that a slow consumer holds no lock against a run.
    for (int next = from; next < to; ) {
      List<Block> page = meeting(cell, next, to, 0, PAGE);
      for (Block block : page) {
        consumer.accept(block.within(next, to));
      }
      next = page.size() < PAGE ? to : page.get(PAGE - 1).end();
    }
  }

  /** The keys of all series that have trials here, the oldest first. */
  public List<String> keys() {
    return database.query("SELECT key FROM series ORDER BY id", row -> row.getString(1));
  }

  /** The repetitions that are stored, failed ones included. */
  RangeSet<Integer> stored(Cell cell) {
    return TreeRangeSet.create(spans(cell, "failed >= 0"));
  }

  /** The repetitions that are stored and did not fail. */
  public RangeSet<Integer> settled(Cell cell) {
    RangeSet<Integer> settled = TreeRangeSet.create(spans(cell, "failed = 0"));
    for (Range<Integer> mixed : spans(cell, "failed > 0 AND failed < count")) {
      read(
          cell,
          mixed.lowerEndpoint(),
          mixed.upperEndpoint(),
          block -> settled.addAll(block.settled()));
    }
    return settled;
  }

  private List<Range<Integer>> spans(Cell cell, String condition) {
    return database.query(
        "SELECT first, first + count FROM blocks WHERE " + OF_CELL + " AND " + condition,
        row -> Range.closedOpen(row.getInt(1), row.getInt(2)),
        cell.key(),
        cell.n());
  }

  /** The blocks that overlap the range, and one shorter than {@code shorter} that ends at it. */
  private List<Block> meeting(Cell cell, int from, int to, int shorter, int most) {
    return database.query(
        MEETING,
        row -> BlockCodec.decode(cell, row.getInt(1), row.getInt(2), row.getBytes(3)),
        cell.key(),
        cell.n(),
        from,
        to,
        shorter,
        most);
  }

  private void insert(Block block) {
    Cell cell = block.cell();
    int failed = 0;
    for (int r = block.first(); r < block.end(); r++) {
      failed += block.status(r) == Status.FAILED ? 1 : 0;
    }
    byte[] data = BlockCodec.encode(block);
    String columns =
        cell.key() + " " + cell.n() + " " + block.first() + " " + block.size() + " " + failed;
    database.execute(
        "INSERT INTO blocks SELECT id, ?2, ?3, ?4, ?5, ?6, ?7 FROM series WHERE key = ?1",
        cell.key(),
        cell.n(),
        block.first(),
        block.size(),
        failed,
        Schema.checksum(columns, data),
        data);
  }
}
