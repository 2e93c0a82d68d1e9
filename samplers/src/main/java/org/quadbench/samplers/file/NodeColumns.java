package org.quadbench.samplers.file;

import static org.quadbench.input.InputRow.quoted;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.quadbench.input.ColumnNames;
import org.quadbench.input.InputTable;

/** Where each row has its coordinates, its weight and what names its set; −1 for none. */
record NodeColumns(List<Integer> coordinates, int weight, int set, int size, int repetition) {
  static final String SKIP = "skip";

  /** Fewer numbers than this count 0, 1, … by chance. */
  private static final int FEWEST_ROW_NUMBERS = 3;

  /** By the header, if the table has one. */
  static NodeColumns of(InputTable table, int dimension) {
    if (table.names().isEmpty()) {
      return unnamed(table, dimension);
    }
    List<String> names = new ArrayList<>(table.names());
    if (ColumnNames.axis(names.get(0)) < 0
        && isFree(names.get(0))
        && names.stream().filter(NodeColumns::isFree).count() > dimension
        && table.numberedRows() > 0) {
      names.set(0, "");
    }
    return named(names, table, dimension);
  }

  /** By the parameter {@code columns}, whatever the header says. */
  static NodeColumns stated(List<String> columns, InputTable table, int dimension) {
    if (columns.size() != table.width()) {
      throw table.mistake(
          "the table has "
              + table.width()
              + " columns, and columns names "
              + columns.size()
              + "; write skip for one to ignore");
    }
    return named(
        columns.stream().map(name -> name.equals(SKIP) ? "" : name).toList(), table, dimension);
  }

  /** Whether the parameter {@code columns} may hold this word. */
  static boolean isRole(String word) {
    return word.equals(SKIP)
        || ColumnNames.axis(word) >= 0
        || ColumnNames.isWeight(word)
        || ColumnNames.isSet(word)
        || isKey(word);
  }

  /** Whether columns tell the sets apart. */
  boolean keyed() {
    return set >= 0 || size >= 0 || repetition >= 0;
  }

  private static NodeColumns unnamed(InputTable table, int dimension) {
    int width = table.width();
    boolean counted = table.numberedRows() >= FEWEST_ROW_NUMBERS;
    if (counted && width == dimension && dimension > 1) {
      throw table.mistake(
          "the first column may be row numbers or a coordinate; name the columns in a header or"
              + " with columns, as in columns: [x1, x2]");
    }
    int skipped = counted && width > dimension ? 1 : 0;
    if (width - skipped != dimension) {
      throw table.mistake(
          wrongDimension(width - skipped, dimension)
              + "; each row is one node, and a weight or set column needs a header, or a name as"
              + " in columns: [x1, weight]");
    }
    return new NodeColumns(IntStream.range(skipped, width).boxed().toList(), -1, -1, -1, -1);
  }

  private static NodeColumns named(List<String> names, InputTable table, int dimension) {
    // Among names of the user's own, n is a coordinate if one would be lacking without it.
    boolean keys =
        names.stream().filter(NodeColumns::isFree).count() != dimension
            || names.stream().anyMatch(name -> ColumnNames.axis(name) >= 0);
    List<Integer> coordinates = new ArrayList<>();
    for (int column = 0; column < names.size(); column++) {
      if (isFree(names.get(column)) && !(keys && isKey(names.get(column)))) {
        coordinates.add(column);
      }
    }
    inOrderOfAxes(coordinates, names, table);
    if (coordinates.size() != dimension) {
      throw table.mistake(
          wrongDimension(coordinates.size(), dimension)
              + "; the only other columns are weight, set, n and repetition, or say what each is"
              + " as in columns: [x1, skip, weight]");
    }
    return new NodeColumns(
        coordinates,
        only(names, ColumnNames::isWeight, table),
        only(names, ColumnNames::isSet, table),
        keys ? only(names, ColumnNames::isSize, table) : -1,
        keys ? only(names, ColumnNames::isRepetition, table) : -1);
  }

  private static boolean isFree(String name) {
    return !ColumnNames.isIgnored(name) && !ColumnNames.isWeight(name) && !ColumnNames.isSet(name);
  }

  private static boolean isKey(String name) {
    return ColumnNames.isSize(name) || ColumnNames.isRepetition(name);
  }

  /** Columns with names of the user's own stay in the order of the file. */
  private static void inOrderOfAxes(List<Integer> columns, List<String> names, InputTable table) {
    if (columns.stream().allMatch(column -> ColumnNames.axis(names.get(column)) < 0)) {
      return;
    }
    columns.sort(Comparator.comparingInt(column -> ColumnNames.axis(names.get(column))));
    int first = ColumnNames.axis(names.get(columns.get(0))) == 0 ? 0 : 1;
    for (int i = 0; i < columns.size(); i++) {
      String name = names.get(columns.get(i));
      if (ColumnNames.axis(name) != first + i) {
        throw table.mistake(
            "the column "
                + quoted(name)
                + " does not fit: the columns are x1..xd, each once, and optionally weight, set, n"
                + " and repetition; or say what each is as in columns: [x1, skip, weight]");
      }
    }
  }

  private static int only(List<String> names, Predicate<String> role, InputTable table) {
    int[] found = IntStream.range(0, names.size()).filter(i -> role.test(names.get(i))).toArray();
    if (found.length > 1) {
      throw table.mistake("the column " + quoted(names.get(found[1])) + " is there twice");
    }
    return found.length == 0 ? -1 : found[0];
  }

  private static String wrongDimension(int found, int dimension) {
    return "the nodes have dimension " + found + ", and the kernel has dimension " + dimension;
  }
}
