package org.quadbench.spi;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Input that the user must change. The message names the cause and the place; exit status 2. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Several mistakes go on separate lines of the message. */
  public BadInput(String message) {
    super(message);
  }

  /** With a message from {@link String#format}; numbers other than integers are given as text. */
  @FormatMethod
  public static BadInput of(String template, @Nullable Object... arguments) {
    return new BadInput(String.format(Locale.ROOT, template, arguments));
  }
}
