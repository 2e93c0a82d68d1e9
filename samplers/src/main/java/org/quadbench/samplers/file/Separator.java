package org.quadbench.samplers.file;

import com.opencsv.RFC4180Parser;
import com.opencsv.RFC4180ParserBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What parts the cells of a line. */
final class Separator {
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");
  private static final Pattern SPACES = Pattern.compile("\\h+");
  private static final Pattern SPACED_COMMA_NUMBERS = Pattern.compile(",[-+\\deE]++ ++[-+\\d]");

  /** The start of the second half of a file is past any title, and enough to go by. */
  private static final int LINES_LOOKED_AT = 200;

  private final char mark;
  private final RFC4180Parser parser;

  Separator(char mark) {
    this.mark = mark;
    parser = new RFC4180ParserBuilder().withSeparator(mark).build();
  }

  /** The lines that stand for the rows of a file. */
  static List<Line> typical(List<Line> rows) {
    return rows.subList(rows.size() / 2, Math.min(rows.size(), rows.size() / 2 + LINES_LOOKED_AT));
  }

  /** The first of semicolon, tab, bar and comma that most typical rows have, or else spaces. */
  static Separator of(List<Line> rows) {
    List<String> bare =
        typical(rows).stream().map(row -> QUOTED.matcher(row.text()).replaceAll("")).toList();
    for (char mark : ";\t|,".toCharArray()) {
      long having =
          bare.stream()
              .filter(text -> text.indexOf(mark) >= 0)
              .filter(text -> mark != ',' || !SPACED_COMMA_NUMBERS.matcher(text).find())
              .count();
      if (2 * having >= bare.size()) {
        return new Separator(mark);
      }
    }
    return new Separator(' ');
  }

  boolean isComma() {
    return mark == ',';
  }

  /** The cells, without the spaces around them and without empty ones at the end. */
  List<String> cells(String text) {
    String spaced = mark == ' ' ? SPACES.matcher(text).replaceAll(" ").strip() : text;
    try {
      List<String> cells = new ArrayList<>();
      for (String cell : parser.parseLine(spaced)) {
        cells.add(cell.replace('\u00a0', ' ').strip());
      }
      while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
        cells.remove(cells.size() - 1);
      }
      return cells;
    } catch (IOException unclosedQuote) {
      // In a title it is harmless, and in a row it is reported as not being a number.
      return List.of(text);
    }
  }
}
