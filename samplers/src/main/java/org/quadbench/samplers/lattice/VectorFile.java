package org.quadbench.samplers.lattice;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.quadbench.input.InputRow;
import org.quadbench.input.Located;
import org.quadbench.input.TextLines;
import org.quadbench.numerics.Decimal;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;

/**
 * Reads a generating vector as it is published: the components alone, from z_1 = 1; or the number
 * of axes, the largest N and then the components; or two columns of axis and component.
 */
record VectorFile(InputFile file) {
  private static final Splitter CELLS =
      Splitter.on(Pattern.compile("[\\h,;|\"]")).omitEmptyStrings();

  /** A spreadsheet's #N/A or #REF! stands where a number should, and is no comment. */
  private static final Pattern COMMENT = Pattern.compile("(%|#(?!N/A|[A-Z/0]+[!?])).*");

  /** The numbers of one line. */
  private record NumberLine(String place, List<Integer> cells) implements Located {}

  GivenVector read() {
    List<NumberLine> lines = lines();
    if (lines.isEmpty()) {
      throw new BadInput(file.path() + ": it has no components");
    }
    String text = "{path: " + file.path() + "}";
    NumberLine first = lines.get(0);
    if (lines.size() > 1 && first.cells().size() == 2 && first.cells().get(0) <= 1) {
      return new GivenVector(text, secondColumn(lines), Integer.MAX_VALUE);
    }
    for (NumberLine line : lines) {
      if (line.cells().contains(0)) {
        throw line.mistake("a component must be at least 1");
      }
    }
    List<Integer> all = lines.stream().flatMap(line -> line.cells().stream()).toList();
    if (all.get(0) != 1) {
      int rest = Math.max(0, all.size() - 2);
      if (all.get(0) != rest) {
        throw first.mistake(
            "a vector starts with the component 1, or with its number of axes and its largest N. "
                + "This starts with %d, and %d numbers follow the first two",
            all.get(0), rest);
      }
      return new GivenVector(text, all.subList(2, all.size()), all.get(1));
    }
    if (all.size() > 2 && IntStream.range(0, all.size()).allMatch(j -> all.get(j) == j + 1)) {
      throw first.mistake(
          "1, 2, 3, … are the numbers of the axes, and their components are missing");
    }
    if (lines.size() > 1 && all.size() > lines.size()) {
      throw first.mistake(
          "give the components in one line or one column, or as two columns of axis and component");
    }
    return new GivenVector(text, all, Integer.MAX_VALUE);
  }

  private static List<Integer> secondColumn(List<NumberLine> lines) {
    List<Integer> components = new ArrayList<>();
    for (NumberLine line : lines) {
      int axis = lines.get(0).cells().get(0) + components.size();
      if (line.cells().size() != 2 || line.cells().get(0) != axis || line.cells().get(1) == 0) {
        throw line.mistake("expected the axis %d and its component", axis);
      }
      components.add(line.cells().get(1));
    }
    return components;
  }

  /** The lines that hold numbers. A comment runs from # or % on, and words may head the numbers. */
  private List<NumberLine> lines() {
    List<NumberLine> lines = new ArrayList<>();
    TextLines line = new TextLines(file);
    while (line.next()) {
      List<String> cells = CELLS.splitToList(COMMENT.matcher(line.text()).replaceFirst(""));
      if (!cells.isEmpty() && !(lines.isEmpty() && Character.isLetter(cells.get(0).charAt(0)))) {
        lines.add(
            new NumberLine(line.place(), cells.stream().map(cell -> integer(cell, line)).toList()));
      }
    }
    return lines;
  }

  private static int integer(String cell, Located line) {
    double value = Decimal.read(cell);
    // In 19.000 the point may part thousands.
    if (!(value >= 0 && value == (int) value) || cell.matches("\\d+\\.000")) {
      throw line.mistake(
          "%s is not a plain whole number from 1 to %d", InputRow.quoted(cell), Integer.MAX_VALUE);
    }
    return (int) value;
  }
}
