package org.quadbench.samplers.file;

import java.util.regex.Pattern;
import org.quadbench.spi.BadInput;

/** A line that is not empty, with its number from 1. */
record Line(String path, int number, String text) {
  /** A spreadsheet's #N/A, #DIV/0! or #VALUE! is a missing number, and starts no comment. */
  private static final Pattern COMMENT = Pattern.compile("(?!" + Cells.ERROR + ")[#%]");

  boolean isComment() {
    return COMMENT.matcher(text.stripLeading()).lookingAt();
  }

  BadInput mistake(String problem) {
    return new BadInput(path + ":" + number + ": " + problem);
  }
}
