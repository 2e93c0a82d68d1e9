package org.quadbench.reports.drawing;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/**
 * Liberation Sans, which PDFBox's jar holds. It is read without AWT, so no system font is needed.
 * Lengths are in ems.
 */
public final class Typeface {
  /** The shear that makes italics. */
  public static final double SLANT = 0.21;

  /** The one typeface. Whoever reads its {@link #font} holds its lock. */
  public static final Typeface SANS =
      load("/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf");

  private final TrueTypeFont font;
  private final CmapLookup glyphs;
  private final double unitsPerEm;
  private final Map<Integer, Shape> outlines = new TreeMap<>();

  private Typeface(TrueTypeFont font) throws IOException {
    this.font = font;
    font.setEnableGsub(false);
    glyphs = font.getUnicodeCmapLookup();
    unitsPerEm = font.getUnitsPerEm();
  }

  private static Typeface load(String resource) {
    try (InputStream in = Objects.requireNonNull(Typeface.class.getResourceAsStream(resource))) {
      return new Typeface(new TTFParser().parse(new RandomAccessReadBuffer(in.readAllBytes())));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** How a character that cannot be printed is shown instead: [U+4E2D]. */
  public static String standIn(int codePoint) {
    String hex = Integer.toHexString(codePoint).toUpperCase(Locale.ROOT);
    return "[U+" + "0".repeat(Math.max(0, 4 - hex.length())) + hex + "]";
  }

  /** The font, for embedding. */
  public TrueTypeFont font() {
    return font;
  }

  /** The text with a stand-in for each character that the font lacks. */
  public String printable(String text) {
    StringBuilder printable = new StringBuilder();
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int c = text.codePointAt(i);
      if (glyphs.getGlyphId(c) == 0) {
        printable.append(standIn(c));
      } else {
        printable.appendCodePoint(c);
      }
    }
    return printable.toString();
  }

  /** The advance of the printable text. */
  public double width(String text) {
    String printable = printable(text);
    double width = 0;
    for (int i = 0; i < printable.length(); i++) {
      width += advance(printable.charAt(i));
    }
    return width;
  }

  /** The outline of the printable text, from the origin, with y upwards. */
  public synchronized Shape outline(String text) throws IOException {
    Path2D path = new Path2D.Double();
    AffineTransform place = AffineTransform.getScaleInstance(1 / unitsPerEm, 1 / unitsPerEm);
    String printable = printable(text);
    for (int i = 0; i < printable.length(); i++) {
      int id = glyphs.getGlyphId(printable.charAt(i));
      Shape glyph = outlines.get(id);
      if (glyph == null) {
        GlyphData data = font.getGlyph().getGlyph(id);
        glyph = data == null ? new Path2D.Double() : data.getPath();
        outlines.put(id, glyph);
      }
      path.append(glyph.getPathIterator(place), false);
      place.translate(font.getAdvanceWidth(id), 0);
    }
    return path;
  }

  private double advance(char c) {
    try {
      return font.getAdvanceWidth(glyphs.getGlyphId(c)) / unitsPerEm;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
