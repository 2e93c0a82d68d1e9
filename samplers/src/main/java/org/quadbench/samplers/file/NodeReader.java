package org.quadbench.samplers.file;

import com.google.common.primitives.Ints;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.quadbench.input.ColumnRole;
import org.quadbench.input.InputRow;
import org.quadbench.input.InputRow.Gap;
import org.quadbench.input.InputTable;
import org.quadbench.input.TableFormat;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;
import org.quadbench.spi.Measure;

/** Sorts the rows of one file into node sets. */
final class NodeReader {
  private static final int MOST_ROWS = 2_000_000;

  private record Key(int block, String set, double size, String repetition) {}

  private final Map<Key, NodeSet> sets = new LinkedHashMap<>();
  private final boolean gapsAreSettled;
  private final boolean oneSet;
  private final NodeColumns columns;
  private final int[] coordinates;
  private final NodeDomain domain;
  private final boolean headed;
  private final SetLabels labels;
  private final SetLabels repetitions;
  private final double @Nullable [] weights;
  private @Nullable NodeSet current;
  private int rows;
  private int block;
  private int blockStart;
  private boolean longBlockEnded;
  private @Nullable BadInput emptyLine;

  private NodeReader(
      InputTable table, Arguments given, Measure measure, double @Nullable [] weights) {
    gapsAreSettled = given.get(FileSampler.SETS).isPresent();
    oneSet = given.get(FileSampler.SETS).equals(Optional.of("one"));
    this.weights = weights;
    domain = new NodeDomain(measure, given.get(FileSampler.DOMAIN));
    columns =
        given
            .get(FileSampler.COLUMNS)
            .map(names -> NodeColumns.stated(names, table, measure.dimension()))
            .orElseGet(() -> NodeColumns.of(table, measure.dimension()));
    coordinates = Ints.toArray(columns.coordinates());
    headed = !table.names().isEmpty();
    labels = new SetLabels(columns.set(), "label of the set");
    repetitions = new SetLabels(columns.repetition(), "repetition");
    if (weights != null && columns.weight() >= 0) {
      throw table.mistake("the table has a weight column, and weights names a file too");
    }
  }

  /** The sets, in the order in which each first appears. */
  static List<NodeSet> read(
      InputFile file, @Nullable InputFile weightFile, Arguments given, Measure measure) {
    int width = given.get(FileSampler.COLUMNS).map(List::size).orElse(measure.dimension());
    InputTable table = InputTable.of(file, TableFormat.of(given), width);
    double[] weights =
        weightFile == null ? null : weights(InputTable.of(weightFile, TableFormat.of(given), 1));
    NodeReader reader = new NodeReader(table, given, measure, weights);
    table.forEachRow(MOST_ROWS, reader::add);
    if (weightFile != null && weights != null && weights.length != reader.rows) {
      throw BadInput.of(
          "%s has %d weights, and %s has %d nodes",
          weightFile.path(), weights.length, file.path(), reader.rows);
    }
    return List.copyOf(reader.sets.values());
  }

  /** Every number of the file in the order of reading, but for a column of row numbers. */
  private static double[] weights(InputTable table) {
    boolean numbered =
        table.width() == 2
            && (table.names().isEmpty()
                ? table.countsRows(2)
                : ColumnRole.of(table.names().get(0)).isIgnored());
    DoubleStream.Builder weights = DoubleStream.builder();
    table.forEachRow(
        MOST_ROWS,
        row -> {
          for (int column = numbered ? 1 : 0; column < table.width(); column++) {
            weights.add(row.number(column));
          }
        });
    return weights.build().toArray();
  }

  private void add(InputRow row) {
    int index = rows++;
    if (row.gap() != Gap.NONE) {
      cross(row, index);
    } else if (emptyLine != null) {
      BadInput doubt = emptyLine;
      emptyLine = null;
      throw doubt;
    }
    double[] point = domain.point(row, coordinates);
    double weight =
        columns.weight() >= 0
            ? row.number(columns.weight())
            : weights != null && index < weights.length ? weights[index] : Double.NaN;
    if (current == null || columns.keyed() || row.gap() != Gap.NONE) {
      Key key = key(row);
      current = sets.computeIfAbsent(key, unused -> new NodeSet(row, point.length, key.size));
    }
    current.add(point, weight);
  }

  private Key key(InputRow row) {
    if (oneSet) {
      return new Key(0, "", Double.NaN, "");
    }
    double size = columns.size() < 0 ? Double.NaN : row.number(columns.size());
    return new Key(block, labels.of(row), size, repetitions.of(row));
  }

  /** Decides whether the gap above a row starts a new set. */
  private void cross(InputRow row, int index) {
    if (gapsAreSettled || row.gap() == Gap.MATRIX) {
      block++;
    } else if (row.gap() == Gap.HEADER) {
      throw doubt(row, "the header stands here again");
    } else if (!headed && !columns.keyed()) {
      if (row.gap() == Gap.COMMENT) {
        throw doubt(row, "a comment stands between rows, and there is no header");
      }
      // Double spacing is harmless, so the doubt waits for a second block of several rows.
      longBlockEnded |= index - blockStart > 1;
      blockStart = index;
      if (longBlockEnded) {
        emptyLine = doubt(row, "an empty line stands between rows, and there is no header");
      }
    }
  }

  private static BadInput doubt(InputRow row, String gap) {
    return row.placeOfGap()
        .mistake("%s; add sets: blocks if a new set starts below it, or sets: one", gap);
  }
}
