package org.quadbench.reports.document;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The text files in this module's jar. */
public final class Resource {
  private Resource() {}

  /**
   * The one with this name beside a class. Its lines end in line feeds, as a browser hashes them.
   */
  public static String text(Class<?> owner, String name) {
    try {
      return Resources.toString(Resources.getResource(owner, name), StandardCharsets.UTF_8)
          .replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
