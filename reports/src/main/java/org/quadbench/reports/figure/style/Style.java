package org.quadbench.reports.figure.style;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import org.quadbench.report.Presentation;
import org.quadbench.report.Presentation.Dash;
import org.quadbench.report.Presentation.Marker;
import org.quadbench.reports.drawing.Pen;

/**
 * The colour, marker and dash of a series.
 *
 * @param marker a place among the markers, or −1 for none
 * @param dash a place among the dashes
 */
public record Style(Color colour, int marker, int dash, boolean hollow) {
  /** How many series of one method its variants can set apart. */
  public static final int VARIANTS = 10;

  /**
   * Five of Okabe and Ito's colours for colour blindness, and then darker ones, mostly Tol's. Only
   * one is orange.
   */
  private static final int[] METHODS = {
    0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0x56B4E9, 0x882255, 0x999933, 0x332288, 0x666666,
    0x8C510A, 0xAA44DD
  };

  /** Tol's high-contrast scheme, and four more of his colours. */
  private static final int[] OTHERS = {
    0x004488, 0xBB5566, 0xDDAA33, 0x117733, 0x33BBEE, 0xAA4499, 0x888888
  };

  /** Colours closer than this, in the cube of red, green and blue up to 255, look alike. */
  private static final double ALIKE = 75;

  /** The shapes of the markers below. */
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

  private static final ImmutableList<Marker> MARKERS =
      ImmutableList.of(
          Marker.CIRCLE,
          Marker.SQUARE,
          Marker.TRIANGLE,
          Marker.DIAMOND,
          Marker.TRIANGLE_DOWN,
          Marker.STAR,
          Marker.TRIANGLE_LEFT,
          Marker.TRIANGLE_RIGHT);

  private static final ImmutableList<Dash> DASHES =
      ImmutableList.of(Dash.SOLID, Dash.DASHED, Dash.DASH_DOT, Dash.DOTTED, Dash.LONG_DASH);

  /** Lengths on and off, for each of the dashes. */
  private static final List<List<Float>> PATTERNS =
      List.of(
          List.of(),
          List.of(3.5f, 1.3f),
          List.of(4f, 1.1f, 1f, 1.1f),
          List.of(1.4f, 1f),
          List.of(6.5f, 1.5f));

  /**
   * The style of a report's method with this index. The numbers of colours, markers and dashes are
   * coprime, so combinations are many.
   *
   * @param taken the colours that the author has given to other methods, which it keeps clear of
   */
  public static Style ofMethod(int index, List<Color> taken) {
    return of(METHODS, index, taken);
  }

  private static Style of(int[] colours, int index, List<Color> taken) {
    Style usual =
        new Style(
            new Color(colours[index % colours.length]),
            index % GLYPHS.size(),
            index % DASHES.size(),
            index / colours.length % 2 == 1);
    List<Color> all = Arrays.stream(colours).mapToObj(Color::new).toList();
    List<Color> clashing =
        all.stream()
            .filter(colour -> taken.stream().anyMatch(other -> alike(colour, other)))
            .toList();
    // The last colours are the least likely to be in use.
    List<Color> spare =
        Lists.reverse(all).stream().filter(colour -> !clashing.contains(colour)).toList();
    int clash = clashing.indexOf(usual.colour);
    return clash < 0 || clash >= spare.size()
        ? usual
        : new Style(spare.get(clash), usual.marker, usual.dash, usual.hollow);
  }

  private static boolean alike(Color a, Color b) {
    int red = a.getRed() - b.getRed();
    int green = a.getGreen() - b.getGreen();
    int blue = a.getBlue() - b.getBlue();
    return red * red + green * green + blue * blue < ALIKE * ALIKE;
  }

  /** The style of a series that is not a method, clear of the colours of methods beside it. */
  public static Style ofOther(int index, List<Color> taken) {
    return of(OTHERS, index, taken);
  }

  /** With what the author has chosen in place of its own. */
  public Style with(Presentation.Look look) {
    return new Style(
        look.colour().isEmpty() ? colour : Color.decode(look.colour()),
        look.marker() == Marker.AUTO ? marker : MARKERS.indexOf(look.marker()),
        look.dash() == Dash.AUTO ? dash : DASHES.indexOf(look.dash()),
        hollow && look.marker() == Marker.AUTO);
  }

  /** For a further series of the same colour: another dash, and every other marker hollow. */
  public Style variant(int index) {
    return new Style(
        colour,
        marker < 0 ? marker : (marker + index / 2) % GLYPHS.size(),
        (dash + index) % DASHES.size(),
        hollow != (index % 2 == 1));
  }

  public Pen pen() {
    return new Pen(colour, 0.9f, PATTERNS.get(dash));
  }

  /** Its marker; for a series without markers, the dot that shows a point that no line reaches. */
  public Symbol symbol() {
    Glyph glyph = GLYPHS.get(Math.max(0, marker));
    return marker < 0
        ? Symbol.filled(glyph, 0.7, colour)
        : hollow ? Symbol.hollow(glyph, 1.5, colour) : Symbol.filled(glyph, 1.5, colour);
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
