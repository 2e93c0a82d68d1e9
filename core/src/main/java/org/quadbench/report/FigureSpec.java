package org.quadbench.report;

/** One entry of a suite's {@code figures}. */
public record FigureSpec(String name) {}
