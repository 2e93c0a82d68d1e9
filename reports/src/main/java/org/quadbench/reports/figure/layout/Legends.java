package org.quadbench.reports.figure.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.quadbench.reports.figure.panels.Panel;
import org.quadbench.reports.figure.style.Entry;

/** What the legends of some panels say, so that each name is said once. */
public final class Legends {
  private final List<Panel> panels;
  private final List<Entry> series;
  private final List<Entry> notes;

  public Legends(List<Panel> panels) {
    this.panels = panels;
    series = panels.stream().flatMap(panel -> panel.series().stream()).distinct().toList();
    // Remarks come after every key, whichever panel has them first.
    notes =
        panels.stream()
            .flatMap(panel -> panel.notes().stream())
            .distinct()
            .sorted(Comparator.comparing(note -> !note.hasKey()))
            .toList();
  }

  /** One entry for each series, with its rate if that is the same in all its panels. */
  List<Entry> series() {
    return ratesVary() ? names() : series;
  }

  private List<Entry> names() {
    return series.stream()
        .map(Entry::withoutRate)
        .filter(entry -> !entry.name().isEmpty())
        .distinct()
        .toList();
  }

  /** The entries for references and flags, and then the remarks. */
  List<Entry> notes() {
    return notes;
  }

  /** The entries of series, references and flags, without rates. */
  public List<Entry> keys() {
    return Stream.concat(names().stream(), notes.stream().filter(Entry::hasKey)).toList();
  }

  /** What must be said wherever the rates are. */
  public List<Entry> remarks() {
    return notes.stream().filter(note -> !note.hasKey()).toList();
  }

  /** Whether some series has different rates in different panels. */
  boolean ratesVary() {
    return series.stream().map(Entry::withoutRate).distinct().count() < series.size();
  }

  /** Whether no series is in two panels. */
  boolean disjoint() {
    return panels.stream().mapToInt(panel -> panel.series().size()).sum()
        == series.stream().map(Entry::withoutRate).distinct().count();
  }

  /** For each panel, the series that are first seen in it, and the rates of the others. */
  List<List<Entry>> inside() {
    Set<Entry> named = new LinkedHashSet<>();
    List<List<Entry>> legends = new ArrayList<>();
    for (Panel panel : panels) {
      List<Entry> seen =
          panel.series().stream().filter(entry -> named.contains(entry.withoutRate())).toList();
      List<Entry> legend = new ArrayList<>(panel.series());
      legend.removeAll(seen);
      legend.forEach(entry -> named.add(entry.withoutRate()));
      legend.addAll(!ratesVary() ? List.of() : legend.isEmpty() ? Entry.rates(seen) : seen);
      legends.add(legend);
    }
    return legends;
  }
}
