package org.quadbench.reports.drawing;

import java.util.List;

/** Marks in the order of painting, within a size in points. */
public record Drawing(double width, double height, List<Mark> marks) {}
