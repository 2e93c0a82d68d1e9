package org.quadbench.reports.figure.layout;

import com.google.common.primitives.Floats;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.xmlgraphics.java2d.GraphicContext;
import org.apache.xmlgraphics.java2d.ps.PSGraphics2D;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Pen;

/**
 * Keeps the shapes that JFreeChart draws, so that one plotting serves every format. The superclass
 * only fills in the rest of Graphics2D, which plots without text or images never reach.
 */
final class Recorder extends PSGraphics2D {
  private List<Mark> marks = new ArrayList<>();

  Recorder() {
    super(false);
    setGraphicContext(new GraphicContext());
    // JFreeChart saves and restores this hint, which must therefore have a value.
    setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  /** What was drawn since the last call. */
  List<Mark> take() {
    List<Mark> drawn = marks;
    marks = new ArrayList<>();
    return drawn;
  }

  @Override
  public void draw(Shape shape) {
    BasicStroke stroke = (BasicStroke) getStroke();
    float[] dash = Objects.requireNonNullElse(stroke.getDashArray(), new float[0]);
    Pen pen = new Pen((Color) getPaint(), stroke.getLineWidth(), Floats.asList(dash));
    marks.add(new Mark.Stroke(getTransform().createTransformedShape(shape), pen));
  }

  @Override
  public void fill(Shape shape) {
    marks.add(new Mark.Fill(getTransform().createTransformedShape(shape), (Color) getPaint()));
  }
}
