package org.quadbench.data;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import org.quadbench.input.InputRow;
import org.quadbench.input.InputTable;

/** Reads the chosen columns of a table into memory. */
final class DataReader {
  static final int MOST_ROWS = 1_000_000;

  private final InputTable table;
  private final int[] positions;
  private final double[][] columns;
  private int rows;

  private DataReader(InputTable table, DataColumns chosen) {
    this.table = table;
    positions = Ints.toArray(chosen.positions());
    columns = new double[positions.length][1024];
  }

  /** An array for each column. */
  static double[][] read(InputTable table, DataColumns chosen) {
    DataReader reader = new DataReader(table, chosen);
    table.forEachRow(MOST_ROWS, reader::add);
    reader.resize(reader.rows);
    return reader.columns;
  }

  private void add(InputRow row) {
    if (rows == columns[0].length) {
      resize(Math.min(MOST_ROWS, 4 * rows));
    }
    for (int axis = 0; axis < positions.length; axis++) {
      double value = row.value(positions[axis]);
      if (Double.isNaN(value)) {
        String name = DataColumns.name(table, positions[axis]);
        String advice = table.width() > 1 ? "; columns can leave it out" : "";
        throw row.mistake("in column %s, %s%s", name, row.whyNoNumber(positions[axis]), advice);
      }
      // Adding zero turns −0 into 0, so that equal rows have equal bits.
      columns[axis][rows] = value + 0.0;
    }
    rows++;
  }

  private void resize(int size) {
    Arrays.setAll(
        columns, a -> columns[a].length == size ? columns[a] : Arrays.copyOf(columns[a], size));
  }
}
