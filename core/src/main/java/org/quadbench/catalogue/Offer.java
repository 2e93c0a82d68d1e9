package org.quadbench.catalogue;

import java.util.List;
import java.util.Optional;
import org.quadbench.spi.Definition;

/**
 * What one jar's {@link Plugin}, or one script, defines. Guice hashes offers, and a record would
 * then hash every definition, which slows the start.
 */
final class Offer {
  /** The file or folder that it came from, for messages. */
  final String origin;

  /** Empty if it was on the class path. */
  final Optional<PluginFile> file;

  final List<Definition<?>> definitions;

  Offer(String origin, Optional<PluginFile> file, List<Definition<?>> definitions) {
    this.origin = origin;
    this.file = file;
    this.definitions = List.copyOf(definitions);
  }
}
