package org.quadbench.data;

import java.util.List;
import java.util.Optional;
import org.quadbench.input.InputTable;
import org.quadbench.input.TableFormat;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.Definition;
import org.quadbench.spi.InputFile;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Plugin;
import org.quadbench.spi.Types;

/** The measure {@code data}. */
public final class DataPlugin implements Plugin {
  /** The default rank keeps the factor of the eigenbasis within so many numbers, or 2 GB. */
  private static final int MOST_NUMBERS = 1 << 28;

  private static final int USUAL_RANK = 1024;

  private static final Parameter<InputFile> PATH =
      Parameter.of("path", "A CSV or .npy file with one point in each row.", Types.file());
  private static final Parameter<Optional<List<String>>> COLUMNS =
      TableFormat.stated(
          "columns",
          "The columns to use; by default all that hold numbers.",
          Types.list(Types.scalar("a name, or a number from 1", Optional::of, DataPlugin::asYaml)));
  private static final Parameter<Optional<Integer>> RANK =
      TableFormat.stated(
          "rank",
          "The largest rank of the approximation that gives the eigenbasis; by default 1024, or"
              + " less for over 262,144 rows.",
          Types.integer(1, 8192));

  /** For the service loader. */
  public DataPlugin() {}

  @Override
  public List<Definition<?>> definitions() {
    return List.of(
        Definition.of(
                Kind.MEASURE,
                "data",
                "The uniform measure on the rows of a file, in its own units. On it every kernel"
                    + " has an embedding, an eigenbasis and a spectrum.",
                DataPlugin::read)
            .taking(TableFormat.after(PATH, COLUMNS, RANK)));
  }

  @Override
  public int contract() {
    return CONTRACT;
  }

  private static Measure read(Arguments given) {
    InputTable table = InputTable.of(given.get(PATH), TableFormat.of(given), 0);
    DataColumns columns =
        given
            .get(COLUMNS)
            .map(choices -> DataColumns.chosen(table, choices))
            .orElseGet(() -> DataColumns.numeric(table));
    DataSet data = new DataSet(DataReader.read(table, columns));
    int rank = given.get(RANK).orElse(Math.min(USUAL_RANK, MOST_NUMBERS / data.size()));
    List<String> names =
        table.names().isEmpty()
            ? List.of()
            : columns.positions().stream().map(table.names()::get).toList();
    return new Measure(new DataDomain(data, rank, names, columns.notes()));
  }

  private static String asYaml(String name) {
    return name.matches("\\w+") ? name : "'" + name.replace("'", "''") + "'";
  }
}
