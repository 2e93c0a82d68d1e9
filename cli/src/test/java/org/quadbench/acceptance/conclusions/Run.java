package org.quadbench.acceptance.conclusions;

import com.opencsv.CSVReaderHeaderAware;
import com.opencsv.exceptions.CsvValidationException;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.quadbench.Quadbench;
import org.quadbench.engine.Progress;
import org.quadbench.engine.RunOptions;
import org.quadbench.plan.Plan;
import org.quadbench.report.Curve;
import org.quadbench.results.Results;
import org.quadbench.results.Shard;
import org.quadbench.suite.SuiteFile;

/** A suite that was run without figures, and its tables. */
record Run(Results results) {
  static final Quadbench QUADBENCH = Quadbench.load(List.of());

  static Plan plan(String suite) {
    return QUADBENCH.plan(SuiteFile.of("suite", suite, List.of()), OptionalInt.empty());
  }

  static Run of(Path folder, String suite) {
    return of(folder, plan(suite));
  }

  static Run of(Path folder, Plan plan) {
    try {
      return new Run(
          QUADBENCH.run(plan, new RunOptions(folder, 2, Shard.WHOLE, false, Progress.NONE)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  List<Curve> curves() {
    return results.report().curves();
  }

  Curve curve(int position) {
    return curves().get(position);
  }

  /** One column of a table in the folder. */
  List<String> column(String table, String name) throws IOException {
    return column(name, new StringReader(Files.readString(results.folder().resolve(table))));
  }

  /** One column of the export. */
  List<String> exported(String name) throws IOException {
    StringWriter text = new StringWriter();
    Quadbench.export(results.folder(), text);
    return column(name, new StringReader(text.toString()));
  }

  private static List<String> column(String name, StringReader table) throws IOException {
    try (CSVReaderHeaderAware reader = new CSVReaderHeaderAware(table)) {
      List<String> fields = new ArrayList<>();
      for (Map<String, String> row = reader.readMap(); row != null; row = reader.readMap()) {
        fields.add(row.get(name));
      }
      return fields;
    } catch (CsvValidationException e) {
      throw new IOException(e);
    }
  }
}
