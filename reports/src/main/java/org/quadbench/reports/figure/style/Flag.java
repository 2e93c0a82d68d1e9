package org.quadbench.reports.figure.style;

import java.awt.Color;
import java.util.Optional;

/** What can be wrong with a value. Each is marked in the colour of its series. */
public enum Flag {
  ZERO("zero", Glyph.DOWN_ARROW, 2),
  NEGATIVE("negative", Glyph.MINUS, 2),
  INFINITE("infinite", Glyph.UP_ARROW, 2),
  MISSING("no value", Glyph.BAR, 2),
  FAILED("failed trials", Glyph.CROSS, 2.1),
  UNRESOLVED("unresolved trials", Glyph.CIRCLE, 3),
  ROUNDING("at rounding level", Glyph.SQUARE, 3),
  OPEN_ABOVE("band unbounded above", Glyph.CARET_UP, 2.2),
  OPEN_BELOW("band reaches zero or below", Glyph.CARET_DOWN, 2.2);

  private final String meaning;
  private final Glyph glyph;
  private final double radius;

  Flag(String meaning, Glyph glyph, double radius) {
    this.meaning = meaning;
    this.glyph = glyph;
    this.radius = radius;
  }

  public Symbol symbol(Color colour) {
    return new Symbol(glyph, radius, colour, Optional.empty());
  }

  public Entry entry() {
    return Entry.of(meaning, symbol(Color.BLACK));
  }
}
