package org.quadbench.reports.format;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.drawing.Typeface;

/** A drawing as a PNG at 300 dpi. Text is filled from its outlines, so no system font is needed. */
public final class Png implements Mark.Canvas {
  private static final int DPI = 300;
  private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};

  private final Graphics2D graphics;

  private Png(Graphics2D graphics) {
    this.graphics = graphics;
  }

  /** The file. */
  public static byte[] of(Drawing drawing) throws IOException {
    int width = (int) Math.round(drawing.width() * DPI / 72);
    int height = (int) Math.round(drawing.height() * DPI / 72);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D graphics = image.createGraphics();
    graphics.setColor(Color.WHITE);
    graphics.fillRect(0, 0, width, height);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.scale(DPI / 72.0, DPI / 72.0);
    drawing.paintOn(new Png(graphics));
    graphics.dispose();
    return encode(((DataBufferByte) image.getRaster().getDataBuffer()).getData(), width, height);
  }

  /** Swaps red and blue, so that the image's blue-green-red bytes are already in PNG's order. */
  private void paintWith(Color colour) {
    graphics.setColor(
        new Color(colour.getBlue(), colour.getGreen(), colour.getRed(), colour.getAlpha()));
  }

  @Override
  public void fill(Mark.Fill fill) {
    paintWith(fill.colour());
    graphics.fill(fill.shape());
  }

  @Override
  public void stroke(Mark.Stroke stroke) {
    paintWith(stroke.pen().colour());
    graphics.setStroke(stroke.pen().stroke());
    graphics.draw(stroke.shape());
  }

  @Override
  public void label(Mark.Label label) throws IOException {
    paintWith(Color.BLACK);
    double along = 0;
    for (Text.Run run : label.text().runs()) {
      graphics.fill(
          label.place(run, along).createTransformedShape(Typeface.SANS.outline(run.text())));
      along += run.width(label.size());
    }
  }

  /** Rows go unfiltered, which suits line art; ImageIO would try five filters on each. */
  private static byte[] encode(byte[] pixels, int width, int height) throws IOException {
    ByteArrayOutputStream rows = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(3);
    try (DeflaterOutputStream out = new DeflaterOutputStream(rows, deflater, 1 << 16)) {
      for (int row = 0; row < height; row++) {
        out.write(0);
        out.write(pixels, 3 * width * row, 3 * width);
      }
    } finally {
      deflater.end();
    }
    int perMetre = (int) Math.round(DPI / 0.0254);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes(SIGNATURE);
    chunk(
        file,
        "IHDR",
        ByteBuffer.allocate(13).putInt(width).putInt(height).put((byte) 8).put((byte) 2).array());
    chunk(
        file,
        "pHYs",
        ByteBuffer.allocate(9).putInt(perMetre).putInt(perMetre).put((byte) 1).array());
    chunk(file, "IDAT", rows.toByteArray());
    chunk(file, "IEND", new byte[0]);
    return file.toByteArray();
  }

  private static void chunk(ByteArrayOutputStream file, String type, byte[] data) {
    ByteBuffer chunk = ByteBuffer.allocate(data.length + 12);
    chunk.putInt(data.length).put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
    CRC32 check = new CRC32();
    check.update(chunk.array(), 4, data.length + 4);
    file.writeBytes(chunk.putInt((int) check.getValue()).array());
  }
}
