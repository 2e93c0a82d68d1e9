package org.quadbench.reports.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Text;

/**
 * A line of a legend.
 *
 * @param rates one for each panel that it stands for; empty texts where none was fitted
 */
record Entry(Text name, List<Text> rates, Optional<Pen> pen, Optional<Symbol> symbol) {
  static Entry of(String name, Symbol symbol) {
    return new Entry(Text.of(name), List.of(), Optional.empty(), Optional.of(symbol));
  }

  static Entry of(Text name, Pen pen) {
    return new Entry(name, List.of(), Optional.of(pen), Optional.empty());
  }

  /** Entries that differ only in their rates become one, with all the rates. */
  static List<Entry> merge(List<Entry> entries) {
    List<Entry> merged = new ArrayList<>();
    for (Entry entry : entries) {
      int at = 0;
      while (at < merged.size() && !merged.get(at).looksLike(entry)) {
        at++;
      }
      if (at == merged.size()) {
        merged.add(entry);
      } else {
        List<Text> rates = new ArrayList<>(merged.get(at).rates);
        rates.addAll(entry.rates);
        merged.set(at, new Entry(entry.name, rates, entry.pen, entry.symbol));
      }
    }
    return merged;
  }

  private boolean looksLike(Entry other) {
    return name.equals(other.name) && pen.equals(other.pen) && symbol.equals(other.symbol);
  }

  boolean hasRates() {
    return !rates.stream().allMatch(Text::isEmpty);
  }

  Text text() {
    if (!hasRates()) {
      return name;
    }
    Text list =
        Text.join(", ", rates.stream().map(rate -> rate.isEmpty() ? Text.of("–") : rate).toList());
    return name.isEmpty() ? list : name.plus(" (").plus(list).plus(")");
  }
}
