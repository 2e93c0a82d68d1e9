package org.quadbench.reports.format;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.xmlgraphics.image.writer.ImageWriterParams;
import org.apache.xmlgraphics.image.writer.imageio.ImageIOPNGImageWriter;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.drawing.Typeface;
import org.quadbench.reports.figure.Figure;

/** A drawing as a PNG at 300 dpi. Text is filled from its outlines, so no system font is needed. */
public final class Png implements Mark.Canvas<IOException> {
  private static final int DPI = 300;

  private final Graphics2D graphics;

  private Png(Graphics2D graphics) {
    this.graphics = graphics;
  }

  /** The file. */
  public static byte[] of(Figure figure) throws IOException {
    Drawing drawing = figure.drawing();
    double scale = figure.zoom() * DPI / 72;
    int width = (int) Math.round(drawing.width() * scale);
    int height = (int) Math.round(drawing.height() * scale);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D graphics = image.createGraphics();
    graphics.setColor(Color.WHITE);
    graphics.fillRect(0, 0, width, height);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.scale(scale, scale);
    new Png(graphics).paint(drawing.marks());
    graphics.dispose();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageWriterParams parameters = new ImageWriterParams();
    parameters.setResolution(DPI);
    new ImageIOPNGImageWriter().writeImage(image, file, parameters);
    return file.toByteArray();
  }

  @Override
  public void fill(Mark.Fill fill) {
    graphics.setColor(fill.colour());
    graphics.fill(fill.shape());
  }

  @Override
  public void stroke(Mark.Stroke stroke) {
    graphics.setColor(stroke.pen().colour());
    graphics.setStroke(stroke.pen().stroke());
    graphics.draw(stroke.shape());
  }

  @Override
  public void label(Mark.Label label) throws IOException {
    graphics.setColor(Color.BLACK);
    double along = 0;
    for (Text.Run run : label.text().runs()) {
      graphics.fill(label.place(run, along).createTransformedShape(Typeface.outline(run.text())));
      along += run.width(label.size());
    }
  }
}
