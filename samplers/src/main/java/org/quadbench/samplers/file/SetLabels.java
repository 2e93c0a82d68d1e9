package org.quadbench.samplers.file;

import static org.quadbench.input.InputRow.quoted;

import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.quadbench.input.InputRow;

/** The labels in one column, which must differ by more than a slip or an encoding can make. */
final class SetLabels {
  private final int column;
  private final String what;
  private final Map<String, String> spellings = new LinkedHashMap<>();
  private String last = "";

  /** A negative column gives the empty label for every row. */
  SetLabels(int column, String what) {
    this.column = column;
    this.what = what;
  }

  String of(InputRow row) {
    if (column < 0) {
      return "";
    }
    String label = row.text(column);
    if (label.isEmpty()) {
      throw row.mistake("the %s is missing", what);
    }
    if (!label.equals(last)) {
      check(label, row);
      last = label;
    }
    return last;
  }

  private void check(String label, InputRow row) {
    if (label.indexOf('\ufffd') >= 0) {
      throw row.mistake("%s is not UTF-8 text; save the file in UTF-8", quoted(label));
    }
    String folded =
        Normalizer.normalize(label, Normalizer.Form.NFKC)
            .toUpperCase(Locale.ROOT)
            .toLowerCase(Locale.ROOT)
            .replaceAll("\\p{Cf}|\\.$", "")
            .replaceAll("\\s+", " ");
    String first = spellings.computeIfAbsent(folded, key -> label);
    if (!first.equals(label)) {
      throw row.mistake(
          "the labels %s and %s differ only in letter case, spacing, a full stop or Unicode form; make them the same, or clearly different",
          quoted(first), quoted(label));
    }
  }
}
