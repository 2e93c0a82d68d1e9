package org.quadbench.results;

import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/** What became of the user's edits and of earlier outputs, in words. */
final class OutputNotes {
  private final List<String> edits = new ArrayList<>();

  /** Paths by the rest of their sentence. */
  private final SetMultimap<String, String> removed = sortedSets();

  private final SetMultimap<String, String> replaced = sortedSets();

  /** An edited file whose successor would be the same as the file that was edited. */
  void left(String path) {
    edits.add("Kept your edit of " + path + ". Delete the file to have it written again.");
  }

  void moved(String path, String aside) {
    edits.add("Your edit of " + path + " is now " + aside + ", since the file has new content.");
  }

  void outdated(String path) {
    edits.add("Kept your edit of " + path + ", which is not among the present outputs.");
  }

  void removed(Outputs.Written old) {
    removed.put(
        old.borrowedFrom()
            .map(OutputNotes::redraw)
            .orElse(", as outdated. Every trial is still stored."),
        old.path());
  }

  /** A figure that gave way to another file's figure of the same name. */
  void replaced(Outputs.Written old) {
    replaced.put(
        old.borrowedFrom()
            .map(OutputNotes::redraw)
            .orElse(" of the suite's own. 'quadbench report' without --suite draws that again."),
        old.path());
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>(edits.stream().distinct().toList());
    removed.asMap().forEach((rest, paths) -> lines.add("Removed " + listed(paths) + rest));
    replaced.asMap().forEach((rest, paths) -> lines.add("Replaced " + listed(paths) + rest));
    return lines;
  }

  private static String redraw(String file) {
    return ", drawn for " + file + ". 'quadbench report' with that --suite draws it again.";
  }

  /** The formats of one figure are named together, as figures/a.{pdf,png}. */
  private static String listed(Collection<String> paths) {
    SetMultimap<String, String> endings = sortedSets();
    for (String path : paths) {
      int end = path.lastIndexOf('.') + 1;
      endings.put(path.substring(0, end), path.substring(end));
    }
    return endings.asMap().entrySet().stream()
        .map(
            stem -> {
              String joined = String.join(",", stem.getValue());
              return stem.getKey() + (stem.getValue().size() == 1 ? joined : "{" + joined + "}");
            })
        .collect(Collectors.joining(", "));
  }

  private static SetMultimap<String, String> sortedSets() {
    return MultimapBuilder.treeKeys().treeSetValues().build();
  }
}
