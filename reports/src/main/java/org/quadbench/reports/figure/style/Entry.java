package org.quadbench.reports.figure.style;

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
public record Entry(Text name, List<Text> rates, Optional<Pen> pen, Optional<Symbol> symbol) {
  public static Entry of(String name, Symbol symbol) {
    return new Entry(Text.of(name), List.of(), Optional.empty(), Optional.of(symbol));
  }

  public static Entry of(Text name, Pen pen) {
    return new Entry(name, List.of(), Optional.of(pen), Optional.empty());
  }

  /**
   * One entry for each series of some panels. One that is in several has a rate for every panel.
   */
  public static List<Entry> merge(List<List<Entry>> panels) {
    List<Entry> merged = new ArrayList<>();
    for (Entry entry : panels.stream().flatMap(List::stream).toList()) {
      if (merged.stream().noneMatch(entry::looksLike)) {
        List<Optional<Entry>> same =
            panels.stream()
                .map(panel -> panel.stream().filter(entry::looksLike).findFirst())
                .toList();
        List<Text> rates =
            same.stream()
                .flatMap(found -> found.map(Entry::rates).orElse(List.of(Text.EMPTY)).stream())
                .toList();
        boolean once = same.stream().filter(Optional::isPresent).count() == 1;
        merged.add(once ? entry : new Entry(entry.name, rates, entry.pen, entry.symbol));
      }
    }
    return merged;
  }

  private boolean looksLike(Entry other) {
    return name.equals(other.name) && pen.equals(other.pen) && symbol.equals(other.symbol);
  }

  public boolean hasRates() {
    return !rates.stream().allMatch(Text::isEmpty);
  }

  public Text text() {
    if (!hasRates()) {
      return name;
    }
    Text list =
        Text.join(", ", rates.stream().map(rate -> rate.isEmpty() ? Text.of("–") : rate).toList());
    return name.isEmpty() ? list : name.plus(" (").plus(list).plus(")");
  }
}
