package org.quadbench.reports.figure.layout;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.GraphicsConfiguration;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.ImageObserver;
import java.awt.image.RenderedImage;
import java.awt.image.renderable.RenderableImage;
import java.util.ArrayList;
import java.util.List;
import org.apache.xmlgraphics.java2d.AbstractGraphics2D;
import org.apache.xmlgraphics.java2d.GraphicContext;
import org.jspecify.annotations.Nullable;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Pen;

/**
 * Keeps the shapes that JFreeChart draws, so that one plotting serves every format. The plots have
 * no text and no images, and there is no device.
 */
final class Recorder extends AbstractGraphics2D {
  private final List<Mark> marks;

  Recorder() {
    this(new GraphicContext(), new ArrayList<>());
    // JFreeChart saves and restores this hint, which must therefore have a value.
    setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  private Recorder(GraphicContext context, List<Mark> marks) {
    super(false);
    gc = context;
    this.marks = marks;
  }

  List<Mark> marks() {
    return marks;
  }

  @Override
  public void draw(Shape shape) {
    Pen pen = Pen.of((Color) getPaint(), (BasicStroke) getStroke());
    marks.add(new Mark.Stroke(getTransform().createTransformedShape(shape), pen));
  }

  @Override
  public void fill(Shape shape) {
    marks.add(new Mark.Fill(getTransform().createTransformedShape(shape), (Color) getPaint()));
  }

  @Override
  public Graphics create() {
    return new Recorder((GraphicContext) gc.clone(), marks);
  }

  @Override
  public void dispose() {}

  @Override
  public void drawString(String text, float x, float y) {}

  @Override
  public @Nullable FontMetrics getFontMetrics(Font font) {
    return null;
  }

  @Override
  public @Nullable GraphicsConfiguration getDeviceConfiguration() {
    return null;
  }

  @Override
  public void drawRenderedImage(RenderedImage image, AffineTransform place) {}

  @Override
  public void drawRenderableImage(RenderableImage image, AffineTransform place) {}

  @Override
  public boolean drawImage(Image image, int x, int y, ImageObserver observer) {
    return false;
  }

  @Override
  public boolean drawImage(
      Image image, int x, int y, int width, int height, ImageObserver observer) {
    return false;
  }

  @Override
  public void copyArea(int x, int y, int width, int height, int dx, int dy) {}

  @Override
  public void setXORMode(Color colour) {}
}
