package org.quadbench.reports.figure.style;

import java.awt.Color;
import org.quadbench.reports.drawing.Text;

/** What can be wrong with a value. Each is marked in the colour of its series. */
public enum Flag {
  ZERO("zero", Glyph.DOWN_ARROW, 2),
  NEGATIVE("negative", Glyph.MINUS, 2),
  INFINITE("infinite or too large", Glyph.UP_ARROW, 2),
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
    return Symbol.outlined(glyph, radius, colour);
  }

  public Entry entry() {
    return Entry.of(Text.of(meaning), symbol(Color.BLACK));
  }
}
