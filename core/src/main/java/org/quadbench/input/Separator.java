package org.quadbench.input;

import com.opencsv.RFC4180Parser;
import com.opencsv.RFC4180ParserBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What parts the cells of a line. A space stands for any run of spaces and tabs. */
final class Separator {
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");
  private static final Pattern SPACES = Pattern.compile("\\h+");

  private final char mark;
  private final RFC4180Parser parser;

  Separator(char mark) {
    this.mark = mark;
    parser = new RFC4180ParserBuilder().withSeparator(mark).build();
  }

  /**
   * Of the marks that most rows have, the first that leaves the most digits in cells that are
   * numbers. So 0,25;0,5 is parted at the semicolon, and a;b,1 at the comma.
   */
  static Separator of(List<String> rows) {
    List<String> bare = rows.stream().map(row -> QUOTED.matcher(row).replaceAll("")).toList();
    Separator best = new Separator(' ');
    long most = -1;
    for (char mark : ";\t|, ".toCharArray()) {
      if (2 * bare.stream().filter(row -> row.indexOf(mark) >= 0).count() >= rows.size()) {
        Separator separator = new Separator(mark);
        long digits = rows.stream().mapToLong(separator::digitsInNumbers).sum();
        if (digits > most) {
          best = separator;
          most = digits;
        }
      }
    }
    return best;
  }

  private long digitsInNumbers(String row) {
    return cells(row).stream()
        .filter(CellNumbers::isNumber)
        .flatMapToInt(String::chars)
        .filter(Character::isDigit)
        .count();
  }

  char mark() {
    return mark;
  }

  /** The cells, without the spaces around them and without empty ones at the end. */
  List<String> cells(String text) {
    List<String> cells = allCells(text);
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    return cells;
  }

  /** The cells, without the spaces around them. */
  List<String> allCells(String text) {
    String spaced = mark == ' ' ? SPACES.matcher(text).replaceAll(" ").strip() : text;
    List<String> cells = new ArrayList<>();
    try {
      for (String cell : parser.parseLine(spaced)) {
        cells.add(cell.replace('\u00a0', ' ').strip());
      }
    } catch (IOException unclosedQuote) {
      // In a title it is harmless, and in a row it is reported as not being a number.
      cells.add(text);
    }
    return cells;
  }

  /**
   * The {@link #cells} of a plain line, without making them: cell i lies from {@code bounds[2i]} to
   * {@code bounds[2i + 1]}, as far as the array reaches. Returns their number.
   */
  int split(byte[] line, int from, int to, int[] bounds) {
    int count = 0;
    int filled = 0;
    for (int at = from; at < to; at++) {
      while (at < to && line[at] <= ' ' && (mark == ' ' || line[at] != mark)) {
        at++;
      }
      int start = at;
      at =
          mark == ' '
              ? ByteSearch.below(' ' + 1, line, at, to)
              : ByteSearch.equalTo(mark, line, at, to);
      int end = at;
      while (end > start && line[end - 1] <= ' ') {
        end--;
      }
      if (2 * count < bounds.length) {
        bounds[2 * count] = start;
        bounds[2 * count + 1] = end;
      }
      count++;
      filled = end > start ? count : filled;
    }
    return filled;
  }
}
