package org.quadbench.reports.figure.style;

import java.awt.Color;
import java.util.List;
import org.quadbench.reports.drawing.Pen;

/** The colour, marker and dash of a series. Their periods are coprime, so combinations are many. */
public record Style(Color colour, Glyph glyph, int dash, boolean hollow) {
  /** How many series of one method its variants can set apart. */
  public static final int VARIANTS = 10;

  /** Six of Okabe and Ito's colours for colour blindness, and Tol's wine. */
  private static final int[] METHODS = {
    0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x882255
  };

  /** Tol's high-contrast scheme, and four more of his colours. */
  private static final int[] OTHERS = {
    0x004488, 0xBB5566, 0xDDAA33, 0x117733, 0x33BBEE, 0xAA4499, 0x999933
  };

  private static final List<Glyph> GLYPHS =
      List.of(
          Glyph.CIRCLE,
          Glyph.SQUARE,
          Glyph.TRIANGLE,
          Glyph.DIAMOND,
          Glyph.WEDGE,
          Glyph.STAR,
          Glyph.LEFT,
          Glyph.RIGHT);

  private static final List<List<Float>> DASHES =
      List.of(
          List.of(),
          List.of(3.5f, 1.3f),
          List.of(4f, 1.1f, 1f, 1.1f),
          List.of(1.4f, 1f),
          List.of(6.5f, 1.5f));

  /** The style of a report's method with this index. */
  public static Style ofMethod(int index) {
    return of(METHODS, index);
  }

  /** The style of a series that is not a method, from colours that no method has. */
  public static Style ofOther(int index) {
    return of(OTHERS, index);
  }

  private static Style of(int[] colours, int index) {
    return new Style(
        new Color(colours[index % colours.length]),
        GLYPHS.get(index % GLYPHS.size()),
        index,
        index / colours.length % 2 == 1);
  }

  /** For a further series of the same method: its colour and marker, with another dash and fill. */
  public Style variant(int index) {
    return new Style(colour, glyph, dash + index, hollow != (index % 2 == 1));
  }

  public Pen pen() {
    return new Pen(colour, 0.9f, DASHES.get(dash % DASHES.size()));
  }

  public Symbol symbol() {
    return hollow ? Symbol.hollow(glyph, 1.5, colour) : Symbol.filled(glyph, 1.5, colour);
  }

  /** The colour of a band among {@code count}, which pale as they pile up. */
  public Color shade(int count) {
    return new Color(
        colour.getRed(),
        colour.getGreen(),
        colour.getBlue(),
        Math.max(10, Math.min(41, 160 / count)));
  }
}
