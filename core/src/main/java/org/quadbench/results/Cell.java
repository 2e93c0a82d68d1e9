package org.quadbench.results;

import java.io.Serializable;

/** The trials of one series at one size. The key holds all else that determines their values. */
public record Cell(String key, int n) implements Serializable {}
