package org.quadbench.spi;

import java.util.List;

/** The files that a path with wildcards matches, in order; there is at least one. */
public record InputFiles(String pattern, List<InputFile> files) {}
