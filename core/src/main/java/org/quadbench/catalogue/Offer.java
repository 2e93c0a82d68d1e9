package org.quadbench.catalogue;

import java.util.List;
import java.util.Optional;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Plugin;

/**
 * What one jar's {@link Plugin}, or one script, defines.
 *
 * @param origin the file or folder that it came from, for messages
 * @param file empty if it was on the class path
 */
record Offer(String origin, Optional<PluginFile> file, List<Definition<?>> definitions) {}
