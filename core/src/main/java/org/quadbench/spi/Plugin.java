package org.quadbench.spi;

import java.util.List;

/**
 * The one entry point of a plugin jar, named in {@code META-INF/services/org.quadbench.spi.Plugin}.
 */
public interface Plugin {
  /** The version of these contracts. It rises when plugins built for the last one cannot work. */
  int CONTRACT = 1;

  /** What the jar adds. Keep this cheap: every command calls it. */
  List<Definition<?>> definitions();

  /** Returns {@link #CONTRACT}, which the compiler copies into the jar as it was at build time. */
  int contract();
}
