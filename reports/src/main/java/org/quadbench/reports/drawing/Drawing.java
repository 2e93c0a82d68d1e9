package org.quadbench.reports.drawing;

import java.util.List;

/**
 * Marks in the order of painting, within a size in points.
 *
 * @param zoom the factor by which a file enlarges all of it
 */
public record Drawing(double width, double height, List<Mark> marks, double zoom) {}
