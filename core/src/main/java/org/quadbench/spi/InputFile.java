package org.quadbench.spi;

import com.google.common.io.ByteSource;

/** A file that a suite names: its path as typed, and its content, which is read once. */
public record InputFile(String path, ByteSource content) {}
