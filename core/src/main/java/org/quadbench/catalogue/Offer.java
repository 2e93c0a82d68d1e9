package org.quadbench.catalogue;

import java.util.List;
import java.util.Optional;
import org.quadbench.spi.Definition;

/**
 * What one jar's {@link Plugin} defines.
 *
 * @param origin the jar or folder that it came from, for messages
 * @param jar empty if it was on the class path
 */
record Offer(String origin, Optional<OutsideJar> jar, List<Definition<?>> definitions) {}
