package org.quadbench.reports.figure.style;

import com.google.common.collect.Lists;
import java.awt.Color;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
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
  private static final int VARIANTS = 10;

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

  /** Each has a glyph of the same name. */
  private static final List<Marker> MARKERS =
      List.copyOf(EnumSet.range(Marker.CIRCLE, Marker.TRIANGLE_RIGHT));

  private static final List<Dash> DASHES = List.copyOf(EnumSet.range(Dash.SOLID, Dash.LONG_DASH));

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

    List<Color> all = Arrays.stream(colours).mapToObj(Color::new).toList();
    List<Color> clashing = all.stream().filter(own -> alike(own, taken)).toList();
    // The last colours are the least likely to be in use.
    List<Color> spare = Lists.reverse(all).stream().filter(own -> !alike(own, taken)).toList();
    Color usual = all.get(index % all.size());
    int clash = clashing.indexOf(usual);
    Color colour = clash < 0 || clash >= spare.size() ? usual : spare.get(clash);
    return new Style(
        colour, index % MARKERS.size(), index % DASHES.size(), index / all.size() % 2 == 1);
  }

  private static boolean alike(Color a, List<Color> others) {
    return others.stream().anyMatch(b -> MathArrays.distance(channels(a), channels(b)) < ALIKE);
  }

  private static int[] channels(Color colour) {
    return new int[] {colour.getRed(), colour.getGreen(), colour.getBlue()};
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

  /**
   * What to try in turn where another series may have this style: itself, its variants, and so many
   * others.
   */
  public Stream<Style> alternatives(int others, List<Color> taken) {
    return Stream.concat(
        IntStream.range(0, VARIANTS).mapToObj(this::variant),
        IntStream.range(0, others).mapToObj(i -> ofOther(i, taken).variant(1)));
  }

  /** For a further series of the same colour: another dash, and every other marker hollow. */
  private Style variant(int index) {
    return new Style(
        colour,
        marker < 0 ? marker : (marker + index / 2) % MARKERS.size(),
        (dash + index) % DASHES.size(),
        marker >= 0 && hollow != (index % 2 == 1));
  }

  /** For a constant to compare with. */
  public Style withoutMarkers() {
    return new Style(colour, -1, dash, false);
  }

  public Pen pen() {
    return new Pen(colour, 0.9f, PATTERNS.get(dash));
  }

  /** Its marker; for a series without markers, the dot that shows a point that no line reaches. */
  public Symbol symbol() {
    Glyph glyph = Glyph.valueOf(MARKERS.get(Math.max(0, marker)).name());
    return marker < 0
        ? Symbol.filled(glyph, 0.7, colour)
        : hollow ? Symbol.hollow(glyph, 1.5, colour) : Symbol.filled(glyph, 1.5, colour);
  }

  /** The colour of a band among {@code count}, which pale as they pile up. */
  public Color shade(int count) {
    int alpha = Math.max(10, Math.min(41, 160 / count));
    return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), alpha);
  }
}
