package org.quadbench.reports.figure.style;

import java.awt.Color;
import java.awt.Shape;
import java.util.List;
import java.util.Optional;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Pen;

/** A marker: outlined in its colour, and filled with {@code inside} if there is one. */
public record Symbol(Glyph glyph, double radius, Color colour, Optional<Color> inside) {
  public static Symbol filled(Glyph glyph, double radius, Color colour) {
    return new Symbol(glyph, radius, colour, Optional.of(colour));
  }

  public static Symbol hollow(Glyph glyph, double radius, Color colour) {
    return new Symbol(glyph, radius, colour, Optional.of(Color.WHITE));
  }

  public static Symbol outlined(Glyph glyph, double radius, Color colour) {
    return new Symbol(glyph, radius, colour, Optional.empty());
  }

  /** The pen of its outline. */
  public Pen pen() {
    return Pen.solid(colour, inside.equals(Optional.of(colour)) ? 0.3f : 0.6f);
  }

  public List<Mark> at(double x, double y) {
    Shape shape = glyph.at(x, y, radius);
    Mark outline = new Mark.Stroke(shape, pen());
    return inside.isPresent()
        ? List.of(new Mark.Fill(shape, inside.get()), outline)
        : List.of(outline);
  }
}
