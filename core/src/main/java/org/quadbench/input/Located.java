package org.quadbench.input;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Locale;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;

/** A part of a file that can be at fault. */
public interface Located {
  /** The file and the line, as messages give them. */
  String place();

  /** A problem here, as {@link BadInput#of} words it. */
  @FormatMethod
  default BadInput mistake(String template, Object... arguments) {
    return new BadInput(place() + ": " + String.format(Locale.ROOT, template, arguments));
  }

  /** A line of a file, from 1. */
  static Located line(InputFile file, int number) {
    return () -> file.path() + ":" + number;
  }
}
