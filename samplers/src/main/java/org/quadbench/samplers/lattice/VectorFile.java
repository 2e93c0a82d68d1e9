package org.quadbench.samplers.lattice;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.quadbench.input.InputRow;
import org.quadbench.numerics.Decimal;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;

/**
 * Reads a generating vector as it is published: the components alone, from z_1 = 1; or the number
 * of axes, the largest N and then the components; or two columns of axis and component.
 */
final class VectorFile {
  private static final Splitter CELLS =
      Splitter.on(Pattern.compile("[\\h,;|\"\\ufeff]")).omitEmptyStrings();

  /** A spreadsheet's #N/A or #REF! stands where a number should, and is no comment. */
  private static final Pattern COMMENT = Pattern.compile("(%|#(?!N/A|[A-Z/0]+[!?])).*");

  /** The numbers of one line. */
  private record NumberLine(int number, List<Integer> cells) {}

  private VectorFile() {}

  static GivenVector read(InputFile file) {
    List<NumberLine> lines = lines(file);
    if (lines.isEmpty()) {
      throw new BadInput(file.path() + ": it has no components");
    }
    String text = "{path: " + file.path() + "}";
    NumberLine first = lines.get(0);
    if (lines.size() > 1 && first.cells().size() == 2 && first.cells().get(0) <= 1) {
      return new GivenVector(text, secondColumn(file, lines), Integer.MAX_VALUE);
    }
    for (NumberLine line : lines) {
      if (line.cells().contains(0)) {
        throw mistake(file, line.number(), "a component must be at least 1");
      }
    }
    List<Integer> all = lines.stream().flatMap(line -> line.cells().stream()).toList();
    if (all.get(0) == 1) {
      if (all.size() > 2 && IntStream.range(0, all.size()).allMatch(j -> all.get(j) == j + 1)) {
        throw mistake(
            file,
            first.number(),
            "1, 2, 3, … are the numbers of the axes, and their components are missing");
      }
      if (lines.size() > 1 && lines.stream().anyMatch(line -> line.cells().size() > 1)) {
        throw mistake(
            file,
            first.number(),
            "give the components in one line or one column, or as two columns of axis and component");
      }
      return new GivenVector(text, all, Integer.MAX_VALUE);
    }
    if (all.get(0) != all.size() - 2) {
      throw mistake(
          file,
          first.number(),
          "a vector starts with the component 1, or with its number of axes and its largest N. This starts with "
              + all.get(0)
              + ", and "
              + Math.max(0, all.size() - 2)
              + " numbers follow the first two");
    }
    return new GivenVector(text, all.subList(2, all.size()), all.get(1));
  }

  private static List<Integer> secondColumn(InputFile file, List<NumberLine> lines) {
    List<Integer> components = new ArrayList<>();
    for (NumberLine line : lines) {
      int axis = lines.get(0).cells().get(0) + components.size();
      if (line.cells().size() != 2 || line.cells().get(0) != axis || line.cells().get(1) == 0) {
        throw mistake(file, line.number(), "expected the axis " + axis + " and its component");
      }
      components.add(line.cells().get(1));
    }
    return components;
  }

  /** The lines that hold numbers. A comment runs from # or % on, and words may head the numbers. */
  private static List<NumberLine> lines(InputFile file) {
    List<String> texts;
    try {
      texts = file.content().asCharSource(StandardCharsets.UTF_8).readLines();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    List<NumberLine> lines = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      if (texts.get(i).contains("\0")) {
        throw mistake(file, i + 1, "this is not UTF-8 text");
      }
      List<String> cells = CELLS.splitToList(COMMENT.matcher(texts.get(i)).replaceFirst(""));
      boolean heading =
          lines.isEmpty()
              && cells.stream().limit(1).allMatch(cell -> Character.isLetter(cell.charAt(0)));
      if (!cells.isEmpty() && !heading) {
        int number = i + 1;
        lines.add(
            new NumberLine(
                number, cells.stream().map(cell -> integer(file, number, cell)).toList()));
      }
    }
    return lines;
  }

  private static int integer(InputFile file, int line, String cell) {
    double value = Decimal.read(cell);
    // In 19.000 the point may part thousands.
    if (!(value >= 0 && value <= Integer.MAX_VALUE && value == Math.rint(value))
        || cell.matches("\\d+\\.000")) {
      throw mistake(
          file,
          line,
          InputRow.quoted(cell) + " is not a plain whole number from 1 to " + Integer.MAX_VALUE);
    }
    return (int) value;
  }

  private static BadInput mistake(InputFile file, int line, String problem) {
    return new BadInput(file.path() + ":" + line + ": " + problem);
  }
}
