package org.quadbench.reports.figure;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.quadbench.report.Curve;
import org.quadbench.reports.Samples;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.drawing.Typeface;
import org.quadbench.reports.figure.layout.Frame;
import org.quadbench.reports.figure.panels.Layer;

/** What a figure shows, read back from its marks. */
final class Printed {
  private Printed() {}

  static List<Figure> figures(List<Curve> curves, String figures) {
    return Figures.of(Samples.report(curves, figures));
  }

  static List<Mark.Label> labels(Figure figure) {
    return figure.drawing().marks().stream()
        .filter(Mark.Label.class::isInstance)
        .map(Mark.Label.class::cast)
        .toList();
  }

  static List<String> words(Figure figure) {
    return labels(figure).stream().map(label -> label.text().toString()).toList();
  }

  static <T extends Layer> List<T> layers(Frame frame, Class<T> type) {
    return frame.layers().stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** The box around the ink of a label. */
  static Rectangle2D ink(Mark.Label label) throws IOException {
    Path2D ink = new Path2D.Double();
    double along = 0;
    for (Text.Run run : label.text().runs()) {
      ink.append(Typeface.outline(run.text()).getPathIterator(label.place(run, along)), false);
      along += run.width(label.size());
    }
    return ink.getBounds2D();
  }

  /** No text leaves the page, or touches other text, a frame's edge or the data. */
  static void assertTidy(Figure figure) throws IOException {
    Rectangle2D page =
        new Rectangle2D.Double(0, 0, figure.drawing().width(), figure.drawing().height());
    List<Mark.Label> labels = labels(figure);
    List<Rectangle2D> inks = new ArrayList<>();
    for (Mark.Label label : labels) {
      Rectangle2D ink = ink(label);
      assertTrue(label.size() >= 7, label.text() + " is small");
      assertTrue(page.contains(ink), label.text() + " is clipped");
      for (int i = 0; i < inks.size(); i++) {
        assertFalse(inks.get(i).intersects(ink), label.text() + " touches " + labels.get(i).text());
      }
      for (Frame frame : figure.frames()) {
        if (frame.box().intersects(ink)) {
          assertTrue(frame.box().contains(ink), label.text() + " crosses a frame");
          assertTrue(
              frame.outlines().stream().noneMatch(line -> line.intersects(ink)),
              label.text() + " covers data");
        }
      }
      inks.add(ink);
    }
    for (Frame frame : figure.frames()) {
      assertTrue(page.contains(frame.box()));
      for (Layer layer : frame.layers()) {
        for (Layer.Xy at : layer.points()) {
          assertTrue(frame.x().axis().getRange().contains(at.x()));
          assertTrue(Double.isNaN(at.y()) || frame.y().axis().getRange().contains(at.y()));
        }
      }
    }
  }
}
