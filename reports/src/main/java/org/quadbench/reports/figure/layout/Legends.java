package org.quadbench.reports.figure.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.quadbench.reports.figure.panels.Panel;
import org.quadbench.reports.figure.style.Entry;

/**
 * What the legends of some panels say, so that each name is said once.
 *
 * @param curves the entries of all their curves, with rates
 * @param notes the entries for references and flags, and then the remarks
 */
public record Legends(List<Panel> panels, List<Entry> curves, List<Entry> notes) {
  public static Legends of(List<Panel> panels) {
    Stream<Entry> curves = panels.stream().flatMap(panel -> panel.series().stream()).distinct();
    Stream<Entry> notes = panels.stream().flatMap(panel -> panel.notes().stream()).distinct();
    return new Legends(
        panels,
        curves.toList(),
        notes.sorted(Comparator.comparing(note -> !note.hasKey())).toList());
  }

  /** One entry for each series, with its rate if that is the same in all its panels. */
  List<Entry> series() {
    return ratesVary() ? names() : curves;
  }

  private List<Entry> names() {
    return unrated().filter(entry -> !entry.name().isEmpty()).toList();
  }

  private Stream<Entry> unrated() {
    return curves.stream().map(Entry::withoutRate).distinct();
  }

  /** Those of the series, and then the notes. */
  List<Entry> all() {
    return Stream.concat(series().stream(), notes.stream()).toList();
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
    return unrated().count() < curves.size();
  }

  /** Whether no series is in two panels. */
  boolean disjoint() {
    return panels.stream().mapToInt(panel -> panel.series().size()).sum() == unrated().count();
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
