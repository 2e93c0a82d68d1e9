package org.quadbench.reports.figure.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Lettering;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Arrangement;
import org.quadbench.reports.figure.style.Entry;

/** Sets entries in columns, down and then across. */
final class LegendBox {
  private static final Lettering TEXT = new Lettering(7, 9.2);
  private static final double KEY = 15;

  /** The length of a key beside a rate alone. */
  private static final double SHORT_KEY = 9;

  private static final double KEY_GAP = 3;
  private static final double COLUMN_GAP = 9;

  private LegendBox() {}

  /** One column, no wider than given. */
  static Drawing column(List<Entry> entries, double width) {
    double key =
        entries.stream()
            .filter(Entry::hasKey)
            .mapToDouble(entry -> entry.name().isEmpty() ? SHORT_KEY : KEY)
            .max()
            .orElse(0);
    List<List<Text>> lines =
        entries.stream()
            .map(entry -> entry.text().wrap(width - KEY - KEY_GAP, TEXT.size()))
            .toList();
    double widest = Text.width(lines.stream().flatMap(List::stream).toList(), TEXT.size());
    List<Drawing> rows = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      Drawing words = TEXT.set(lines.get(i), Mark.Anchor.START, widest);
      rows.add(Drawing.row(List.of(entries.get(i).key(key, TEXT.line()), words), KEY_GAP));
    }
    return Drawing.column(rows, 0, false);
  }

  /** As many columns as fit in the width; two with wrapped lines if that is shorter. */
  static Drawing across(List<Entry> entries, double width) {
    int n = entries.size();
    IntStream lengths =
        IntStream.rangeClosed(2, n).map(count -> (n + count - 1) / count).distinct();
    Predicate<Drawing> fits = box -> box.width() <= width + 1e-6;
    Drawing whole =
        lengths
            .sorted()
            .mapToObj(length -> columns(entries, length, width))
            .filter(fits)
            .findFirst()
            .orElseGet(() -> column(entries, width));
    Drawing wrapped = columns(entries, (n + 1) / 2, (width - COLUMN_GAP) / 2);
    return fits.test(wrapped) && wrapped.height() < whole.height() ? wrapped : whole;
  }

  private static Drawing columns(List<Entry> entries, int length, double each) {
    return Drawing.row(
        Arrangement.evenly(entries, Math.max(1, length)).stream()
            .map(some -> column(some, each))
            .toList(),
        COLUMN_GAP);
  }
}
