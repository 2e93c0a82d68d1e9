package org.quadbench.reports.figure.style;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Text;

/**
 * A line of a legend.
 *
 * @param rate the law fitted to its curve, or nothing
 */
public record Entry(Text name, Text rate, Optional<Pen> pen, Optional<Symbol> symbol) {
  public static Entry of(String name, Symbol symbol) {
    return new Entry(Text.of(name), Text.EMPTY, Optional.empty(), Optional.of(symbol));
  }

  public static Entry of(Text name, Pen pen) {
    return new Entry(name, Text.EMPTY, Optional.of(pen), Optional.empty());
  }

  /** Words without a key. */
  public static Entry remark(Text words) {
    return new Entry(words, Text.EMPTY, Optional.empty(), Optional.empty());
  }

  /** The rates of a panel's curves without their names; one alone if it is that of them all. */
  public static List<Entry> rates(List<Entry> curves) {
    List<Entry> rates =
        curves.stream()
            .filter(curve -> !curve.rate.isEmpty())
            .map(curve -> new Entry(Text.EMPTY, curve.rate, curve.pen, curve.symbol))
            .toList();
    return !rates.isEmpty()
            && curves.stream().allMatch(curve -> curve.rate.equals(rates.get(0).rate))
        ? List.of(remark(rates.get(0).rate))
        : rates;
  }

  public boolean hasKey() {
    return pen.isPresent() || symbol.isPresent();
  }

  public Entry withoutRate() {
    return new Entry(name, Text.EMPTY, pen, symbol);
  }

  public Text text() {
    return name.isEmpty() || rate.isEmpty()
        ? name.plus(rate)
        : name.plus(" (").plus(rate).plus(")");
  }

  /** Its line and marker, from x over a length, at the height y. */
  public List<Mark> key(double x, double y, double length) {
    List<Mark> marks = new ArrayList<>();
    pen.ifPresent(line -> marks.add(new Mark.Stroke(new Line2D.Double(x, y, x + length, y), line)));
    symbol.ifPresent(
        marker -> marks.addAll(marker.at(pen.isPresent() ? x + length / 2 : x + length - 3, y)));
    return marks;
  }
}
