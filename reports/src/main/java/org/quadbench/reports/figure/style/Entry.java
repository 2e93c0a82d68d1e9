package org.quadbench.reports.figure.style;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Text;

/**
 * A line of a legend.
 *
 * @param rate the law fitted to its curve, or nothing
 */
public record Entry(Text name, Text rate, Optional<Pen> pen, Optional<Symbol> symbol) {
  public static Entry of(Text name, Symbol symbol) {
    return new Entry(name, Text.EMPTY, Optional.empty(), Optional.of(symbol));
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
    boolean same = curves.stream().map(Entry::rate).distinct().count() == 1;
    return same && !rates.isEmpty() ? List.of(remark(rates.get(0).rate)) : rates;
  }

  public boolean hasKey() {
    return pen.isPresent() || symbol.isPresent();
  }

  public Entry withoutRate() {
    return new Entry(name, Text.EMPTY, pen, symbol);
  }

  public Text text() {
    return name.isEmpty() ? rate : name.aside(rate);
  }

  /** Its line and marker, in a box of this size. */
  public Drawing key(double width, double height) {
    List<Mark> marks = new ArrayList<>();
    double y = height / 2;
    pen.ifPresent(line -> marks.add(new Mark.Stroke(new Line2D.Double(0, y, width, y), line)));
    symbol.ifPresent(marker -> marks.addAll(marker.at(pen.isPresent() ? width / 2 : width - 3, y)));
    return new Drawing(width, height, marks);
  }
}
