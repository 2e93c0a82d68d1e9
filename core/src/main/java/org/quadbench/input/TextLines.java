package org.quadbench.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.regex.Pattern;
import org.quadbench.spi.InputFile;

/**
 * Steps through the lines of UTF-8 text without decoding them, since most hold only ASCII numbers.
 * A quoted cell may run over several lines, which then count as one.
 */
public final class TextLines implements Located {
  private static final int LONGEST = 1 << 20;
  private static final int CHUNK = 4 * LONGEST;

  private static final byte[] BYTE_ORDER_MARK = "\ufeff".getBytes(UTF_8);

  /** A lone "" is not among these: it is how pandas writes NaN in a single column. */
  private static final Pattern EMPTY = Pattern.compile("(?!\"\"$)[\\h,;|\"]*+");

  private static final Pattern COMMENT = Pattern.compile("\\s*+(?!" + CellNumbers.ERROR + ")[#%]");

  private final InputFile file;

  /** A chunk of the file, from the offset on. It holds the longest line that may come next. */
  private byte[] bytes;

  private long offset;
  private int start;
  private int end;
  private int next;
  private int number;
  private int nextNumber = 1;
  private boolean plain;

  /** Before the first line. */
  public TextLines(InputFile file) {
    this.file = file;
    bytes = file.read(0, CHUNK);
  }

  /** Moves to the next line, if there is one. */
  public boolean next() {
    if (bytes.length == CHUNK && CHUNK - next <= LONGEST + 2) {
      offset += next;
      next = 0;
      bytes = file.read(offset, CHUNK);
    }
    if (next >= bytes.length) {
      return false;
    }
    number = nextNumber++;
    start = next;
    if (bytes[start] < 0
        && Arrays.equals(bytes, start, Math.min(bytes.length, start + 3), BYTE_ORDER_MARK, 0, 3)) {
      start += 3;
    }
    plain = true;
    end = endOfLine(start);
    if (!plain && !isComment()) {
      joinQuotedLines();
    }
    if (end - start > LONGEST) {
      throw mistake("a line has at most %d bytes", LONGEST);
    }
    next = afterBreak(end);
    return true;
  }

  /** Moves past so many lines at the top. */
  void skipTo(int line) {
    while (nextNumber <= line && next()) {}
  }

  private int endOfLine(int from) {
    for (int at = from; ; at++) {
      at = ByteSearch.below('"' + 1, bytes, at, bytes.length);
      if (at == bytes.length || bytes[at] == '\n' || bytes[at] == '\r') {
        return at;
      }
      if (bytes[at] == 0) {
        throw mistake("this is not UTF-8 text; save the table as CSV in UTF-8, or as .npy");
      }
      plain &= bytes[at] == ' ' || bytes[at] == '\t';
    }
  }

  private int afterBreak(int at) {
    return at + (at + 1 < bytes.length && bytes[at] == '\r' && bytes[at + 1] == '\n' ? 2 : 1);
  }

  /**
   * A quote that opens a cell and is not closed at the end of one is a stray, and joins nothing.
   */
  private void joinQuotedLines() {
    for (int at = start; at < end; at++) {
      if (bytes[at] == '"' && (at == start || partsCells(bytes[at - 1]))) {
        int limit = Math.min(bytes.length, start + LONGEST);
        at = closingQuote(at + 1, limit);
        if (at == limit || (at + 1 < bytes.length && !partsCells(bytes[at + 1]))) {
          return;
        }
        while (end < at) {
          nextNumber++;
          end = endOfLine(afterBreak(end));
        }
      }
    }
  }

  private int closingQuote(int from, int limit) {
    for (int at = from; at < limit; at++) {
      if (bytes[at] == '"' && (++at == bytes.length || bytes[at] != '"')) {
        return at - 1;
      }
    }
    return limit;
  }

  private static boolean partsCells(byte b) {
    return ",;|\t \r\n".indexOf(b) >= 0;
  }

  /** Holds the line from {@link #start} to {@link #end}. */
  byte[] bytes() {
    return bytes;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  /** The line's number, from 1. */
  int number() {
    return number;
  }

  /** Whether the line is printable ASCII without quotes, whose cells need no parser. */
  boolean isPlain() {
    return plain;
  }

  /** The line, without its end. */
  public String text() {
    return new String(bytes, start, end - start, UTF_8);
  }

  /** Whether the line has nothing but separators. */
  boolean isEmpty() {
    int first = firstMark();
    return (first < '+' || first == ',' || first == ';' || first == '|')
        && EMPTY.matcher(text()).matches();
  }

  /** Whether the line starts with # or %, and not as a spreadsheet's #N/A does. */
  boolean isComment() {
    int first = firstMark();
    return (first == '#' || first == '%') && COMMENT.matcher(text()).lookingAt();
  }

  private int firstMark() {
    int at = start;
    while (at < end && (bytes[at] == ' ' || bytes[at] == '\t')) {
      at++;
    }
    return at < end ? bytes[at] : 0;
  }

  @Override
  public String place() {
    return Located.line(file, number).place();
  }
}
