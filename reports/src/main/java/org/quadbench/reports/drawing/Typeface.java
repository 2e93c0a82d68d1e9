package org.quadbench.reports.drawing;

import com.google.common.io.Resources;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Locale;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.HorizontalMetricsTable;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/**
 * Liberation Sans, which PDFBox's jar holds. It is read without AWT, so no system font is needed.
 * Lengths are in ems.
 */
public final class Typeface {
  /** The shear that makes italics. */
  static final double SLANT = 0.21;

  /** For embedding. Whoever reads it holds its lock. */
  public static final TrueTypeFont FONT;

  private static final CmapLookup GLYPHS;
  private static final HorizontalMetricsTable ADVANCES;
  private static final double EM;

  static {
    try {
      URL file =
          Resources.getResource(
              Typeface.class, "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf");
      FONT = new TTFParser().parse(new RandomAccessReadBuffer(Resources.toByteArray(file)));
      FONT.setEnableGsub(false);
      GLYPHS = FONT.getUnicodeCmapLookup();
      ADVANCES = FONT.getHorizontalMetrics();
      EM = FONT.getUnitsPerEm();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Typeface() {}

  /** How a character that cannot be printed is shown instead: [U+4E2D]. */
  public static String standIn(int codePoint) {
    return String.format(Locale.ROOT, "[U+%04X]", codePoint);
  }

  /** The text with a stand-in for each character that the font lacks. */
  public static String printable(String text) {
    StringBuilder printable = new StringBuilder();
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int c = text.codePointAt(i);
      printable.append(GLYPHS.getGlyphId(c) == 0 ? standIn(c) : Character.toString(c));
    }
    return printable.toString();
  }

  /** The advance of the printable text. */
  static double width(String text) {
    double width = 0;
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int id = GLYPHS.getGlyphId(text.codePointAt(i));
      width += id == 0 ? width(standIn(text.codePointAt(i))) : ADVANCES.getAdvanceWidth(id) / EM;
    }
    return width;
  }

  /** The outline of the printable text, from the origin, with y upwards. */
  public static Shape outline(String text) throws IOException {
    Path2D path = new Path2D.Double();
    AffineTransform place = AffineTransform.getScaleInstance(1 / EM, 1 / EM);
    for (int id : printable(text).codePoints().map(GLYPHS::getGlyphId).toArray()) {
      path.append(glyph(id).getPathIterator(place), false);
      place.translate(ADVANCES.getAdvanceWidth(id), 0);
    }
    return path;
  }

  private static Shape glyph(int id) throws IOException {
    synchronized (FONT) {
      GlyphData data = FONT.getGlyph().getGlyph(id);
      return data == null ? new Path2D.Double() : data.getPath();
    }
  }
}
