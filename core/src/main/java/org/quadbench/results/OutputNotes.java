package org.quadbench.results;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.TreeMultimap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What became of the user's edits and of earlier outputs, in words. */
final class OutputNotes {
  private final Set<String> edits = new LinkedHashSet<>();

  /** The paths of the outputs that went, by what is said before and after them. */
  private final SetMultimap<List<String>, String> gone = LinkedHashMultimap.create();

  void edit(String line) {
    edits.add(line);
  }

  void removed(Outputs.Written old) {
    gone("Removed ", old, ", as outdated. Every trial is still stored.");
  }

  /** A figure that gave way to another file's figure of the same name. */
  void replaced(Outputs.Written old) {
    gone(
        "Replaced ",
        old,
        " of the suite's own. 'quadbench report' without --suite draws that again.");
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>(edits);
    gone.asMap().forEach((words, paths) -> lines.add(String.join(listed(paths), words)));
    return lines;
  }

  private void gone(String verb, Outputs.Written old, String ofSuite) {
    String redraw = ". 'quadbench report' with that --suite draws it again.";
    String rest = old.borrowedFrom().map(file -> ", drawn for " + file + redraw).orElse(ofSuite);
    gone.put(List.of(verb, rest), old.path());
  }

  /** The formats of one figure are named together, as figures/a.{pdf,png}. */
  private static String listed(Collection<String> paths) {
    SetMultimap<String, String> endings = TreeMultimap.create();
    for (String path : paths) {
      int end = path.lastIndexOf('.') + 1;
      endings.put(path.substring(0, end), path.substring(end));
    }
    List<String> names = new ArrayList<>();
    for (String stem : endings.keySet()) {
      String joined = String.join(",", endings.get(stem));
      names.add(stem + (endings.get(stem).size() == 1 ? joined : "{" + joined + "}"));
    }
    return String.join(", ", names);
  }
}
