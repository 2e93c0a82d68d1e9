package org.quadbench.samplers.file;

import static org.quadbench.input.ColumnRole.AXIS;
import static org.quadbench.input.ColumnRole.OWN;
import static org.quadbench.input.ColumnRole.REPETITION;
import static org.quadbench.input.ColumnRole.SET;
import static org.quadbench.input.ColumnRole.SIZE;
import static org.quadbench.input.ColumnRole.WEIGHT;
import static org.quadbench.input.InputRow.quoted;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.quadbench.input.ColumnRole;
import org.quadbench.input.InputTable;

/** Where each row has its coordinates, its weight and what names its set; −1 for none. */
record NodeColumns(List<Integer> coordinates, int weight, int set, int size, int repetition) {
  private static final String SKIP = "skip";
  private static final String WRONG_DIMENSION =
      "the nodes have dimension %d, and the kernel has dimension %d; ";
  private static final String SAY_WHAT = "or say what each is as in columns: [x1, skip, weight]";

  /** By the header, if the table has one. */
  static NodeColumns of(InputTable table, int dimension) {
    if (table.names().isEmpty()) {
      return unnamed(table, dimension);
    }
    List<String> names = new ArrayList<>(table.names());
    ColumnRole first = ColumnRole.of(names.get(0));
    if (first != AXIS && isFree(first) && freeColumns(names) > dimension && table.countsRows(1)) {
      names.set(0, "");
    }
    return named(names, table, dimension);
  }

  /** By the parameter {@code columns}, whatever the header says. */
  static NodeColumns stated(List<String> columns, InputTable table, int dimension) {
    if (columns.size() != table.width()) {
      throw table.mistake(
          "the table has %d columns, and columns names %d; write skip for one to ignore",
          table.width(), columns.size());
    }
    return named(Lists.transform(columns, name -> name.equals(SKIP) ? "" : name), table, dimension);
  }

  /** The word in lower case, if the parameter {@code columns} may hold it. */
  static Optional<String> role(String word) {
    ColumnRole role = ColumnRole.of(word);
    return Optional.of(word.toLowerCase(Locale.ROOT))
        .filter(lower -> lower.equals(SKIP) || !(role == OWN || role.isIgnored()));
  }

  /** Whether columns tell the sets apart. */
  boolean keyed() {
    return set >= 0 || size >= 0 || repetition >= 0;
  }

  private static NodeColumns unnamed(InputTable table, int dimension) {
    int width = table.width();
    boolean counted = table.countsRows();
    if (counted && width == dimension && dimension > 1) {
      throw table.mistake(
          "the first column may be row numbers or a coordinate; name the columns in a header or"
              + " with columns, as in columns: [x1, x2]");
    }
    int skipped = counted && width > dimension ? 1 : 0;
    if (width - skipped != dimension) {
      throw table.mistake(
          WRONG_DIMENSION
              + "each row is one node, and a weight or set column needs a header, or a name as"
              + " in columns: [x1, weight]",
          width - skipped,
          dimension);
    }
    return new NodeColumns(IntStream.range(skipped, width).boxed().toList(), -1, -1, -1, -1);
  }

  private static NodeColumns named(List<String> names, InputTable table, int dimension) {
    List<ColumnRole> roles = new ArrayList<>(Lists.transform(names, ColumnRole::of));
    // Among names of the user's own, n is a coordinate if one would be lacking without it.
    if (freeColumns(names) == dimension && !roles.contains(AXIS)) {
      roles.replaceAll(role -> isFree(role) ? OWN : role);
    }
    // Names of the user's own all have the axis −1, and so stay in the order of the file.
    List<Integer> coordinates =
        IntStream.range(0, names.size())
            .filter(column -> roles.get(column).mayBeCoordinate())
            .boxed()
            .sorted(Comparator.comparingInt(column -> ColumnRole.axis(names.get(column))))
            .toList();
    if (roles.contains(AXIS)) {
      requireEachAxisOnce(Lists.transform(coordinates, names::get), table);
    }
    if (coordinates.size() != dimension) {
      throw table.mistake(
          WRONG_DIMENSION + "the only other columns are weight, set, n and repetition, " + SAY_WHAT,
          coordinates.size(),
          dimension);
    }
    for (ColumnRole role : List.of(WEIGHT, SET, SIZE, REPETITION)) {
      if (roles.indexOf(role) != roles.lastIndexOf(role)) {
        throw table.mistake(
            "the column %s is there twice", quoted(names.get(roles.lastIndexOf(role))));
      }
    }
    return new NodeColumns(
        coordinates,
        roles.indexOf(WEIGHT),
        roles.indexOf(SET),
        roles.indexOf(SIZE),
        roles.indexOf(REPETITION));
  }

  /** Whether the column may hold a coordinate, if one is lacking. */
  private static boolean isFree(ColumnRole role) {
    return !role.isIgnored() && !role.isWeightOrSet();
  }

  private static long freeColumns(List<String> names) {
    return names.stream().map(ColumnRole::of).filter(NodeColumns::isFree).count();
  }

  private static void requireEachAxisOnce(List<String> sorted, InputTable table) {
    int first = ColumnRole.axis(sorted.get(0)) == 0 ? 0 : 1;
    for (int i = 0; i < sorted.size(); i++) {
      if (ColumnRole.axis(sorted.get(i)) != first + i) {
        throw table.mistake(
            "the column %s does not fit: the columns are x1..xd, each once, and optionally weight, set, n and repetition; "
                + SAY_WHAT,
            quoted(sorted.get(i)));
      }
    }
  }
}
