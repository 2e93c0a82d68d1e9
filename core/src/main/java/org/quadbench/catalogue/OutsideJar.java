package org.quadbench.catalogue;

import java.nio.file.Path;

/** A jar given with {@code --plugins}, and the hash of its bytes. */
public record OutsideJar(Path path, String sha256) {}
