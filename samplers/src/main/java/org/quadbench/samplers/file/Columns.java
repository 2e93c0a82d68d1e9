package org.quadbench.samplers.file;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Where each row has its coordinates, its weight and the label of its set; −1 for none.
 *
 * @param width the number of cells in every row
 */
record Columns(int width, List<Integer> coordinates, int weight, int set) {
  /** Fewer numbers than this count 0, 1, … by chance. */
  private static final int FEWEST_ROW_NUMBERS = 3;

  static Columns of(Table table, int dimension) {
    return table.names().isEmpty() ? unnamed(table, dimension) : named(table, dimension);
  }

  /** Whether a row with this many cells is whole; a remark at its end may be left empty. */
  boolean fit(int cells) {
    return cells <= width && cells > Math.max(Collections.max(coordinates), Math.max(weight, set));
  }

  private static Columns unnamed(Table table, int dimension) {
    Line top = table.top();
    List<String> first = table.cells(top);
    int width = table.width();
    boolean counted = table.rows().size() >= FEWEST_ROW_NUMBERS && table.startsWithRowNumbers();
    if (counted && width == dimension && dimension > 1) {
      throw top.mistake(
          "the first column may be row numbers or a coordinate; add a header that names the"
              + " columns");
    }
    int skipped = counted && width > dimension ? 1 : 0;
    if (width - skipped != dimension) {
      throw top.mistake(
          wrongDimension(width - skipped, dimension)
              + "; each row is one node, and a weight or set column needs a header");
    }
    if (first.equals(List.of("0", "1").subList(0, Math.min(2, width)))
        && skipped == 0
        && table.rows().size() > 1
        && !table.hasIntegersBelowFirstRow()) {
      throw top.mistake(
          "'"
              + top.text().strip()
              + "' may be a node or the column numbers of pandas; put the header "
              + (dimension == 1 ? "x1" : "x1,x2")
              + " above it or in its place");
    }
    return new Columns(width, IntStream.range(skipped, width).boxed().toList(), -1, -1);
  }

  private static Columns named(Table table, int dimension) {
    List<String> names = new ArrayList<>(table.names());
    if (names.size() == table.width() - 1 && table.startsWithRowNumbers()) {
      names.add(0, ""); // R's write.table has no header cell over its row names.
    }
    List<Integer> coordinates = new ArrayList<>();
    for (int column = 0; column < names.size(); column++) {
      String name = names.get(column);
      if (!Names.isIgnored(name) && !Names.isWeight(name) && !Names.isSet(name)) {
        coordinates.add(column);
      }
    }
    if (coordinates.size() > dimension
        && coordinates.get(0) == 0
        && Names.axis(names.get(0)) < 0
        && table.startsWithRowNumbers()) {
      coordinates.remove(0);
    }
    inOrderOfAxes(coordinates, names, table.top());
    if (coordinates.size() != dimension) {
      throw table
          .top()
          .mistake(
              wrongDimension(coordinates.size(), dimension)
                  + "; the only other columns are weight and set");
    }
    return new Columns(
        names.size(),
        coordinates,
        only(names, Names::isWeight, table.top()),
        only(names, Names::isSet, table.top()));
  }

  /** Columns with names of the user's own stay in the order of the file. */
  private static void inOrderOfAxes(List<Integer> columns, List<String> names, Line header) {
    if (columns.stream().allMatch(column -> Names.axis(names.get(column)) < 0)) {
      return;
    }
    columns.sort(Comparator.comparingInt(column -> Names.axis(names.get(column))));
    int first = Names.axis(names.get(columns.get(0))) == 0 ? 0 : 1;
    for (int i = 0; i < columns.size(); i++) {
      String name = names.get(columns.get(i));
      if (Names.axis(name) != first + i) {
        throw header.mistake(
            "the column '"
                + Cells.shortened(name)
                + "' does not fit: the columns are x1..xd, each once, and optionally weight and"
                + " set");
      }
    }
  }

  private static int only(List<String> names, Predicate<String> role, Line header) {
    int[] found = IntStream.range(0, names.size()).filter(i -> role.test(names.get(i))).toArray();
    if (found.length > 1) {
      throw header.mistake("the column '" + names.get(found[1]) + "' is there twice");
    }
    return found.length == 0 ? -1 : found[0];
  }

  private static String wrongDimension(int found, int dimension) {
    return "the nodes have dimension " + found + ", and the kernel has dimension " + dimension;
  }
}
