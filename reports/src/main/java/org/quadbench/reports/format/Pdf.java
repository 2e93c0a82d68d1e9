package org.quadbench.reports.format;

import com.google.common.primitives.Floats;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;
import org.jspecify.annotations.Nullable;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.drawing.Typeface;

/** Drawings as the pages of a vector PDF, with real text in an embedded font. */
public final class Pdf implements Mark.Canvas<IOException> {
  private final PDPageContentStream out;
  private final PDFont font;
  private final Map<Integer, PDExtendedGraphicsState> opacities = new TreeMap<>();
  private int alpha = 255;
  private @Nullable Pen pen;
  private @Nullable Color colour;

  private Pdf(PDPageContentStream out, PDFont font) {
    this.out = out;
    this.font = font;
  }

  /** The file, which has no date or random identifier in it. */
  public static byte[] of(String title, List<Drawing> pages, double zoom) throws IOException {
    synchronized (Typeface.FONT) {
      try (PDDocument document = new PDDocument()) {
        document.setDocumentId(0L);
        document.getDocumentInformation().setTitle(title);
        PDFont font = PDType0Font.load(document, Typeface.FONT, true);
        for (Drawing drawing : pages) {

          float height = (float) (zoom * drawing.height());
          PDPage page = new PDPage(new PDRectangle((float) (zoom * drawing.width()), height));
          document.addPage(page);
          try (PDPageContentStream out = new PDPageContentStream(document, page)) {
            out.transform(new Matrix((float) zoom, 0, 0, (float) -zoom, 0, height));
            out.setLineJoinStyle(1);
            new Pdf(out, font).paint(drawing.marks());
          }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // Without object streams it is PDF 1.4, which any pdfTeX includes without a warning.
        document.save(bytes, CompressParameters.NO_COMPRESSION);
        return bytes.toByteArray();
      }
    }
  }

  @Override
  public void fill(Mark.Fill fill) throws IOException {
    fillWith(fill.colour());
    trace(fill.shape());
    out.fill();
  }

  @Override
  public void stroke(Mark.Stroke stroke) throws IOException {
    strokeWith(stroke.pen());
    trace(stroke.shape());
    out.stroke();
  }

  private void strokeWith(Pen next) throws IOException {
    if (!next.equals(pen)) {
      pen = next;
      Color ink = next.colour();
      out.setStrokingColor(ink.getRed() / 255f, ink.getGreen() / 255f, ink.getBlue() / 255f);
      out.setLineWidth(next.width());
      out.setLineDashPattern(Floats.toArray(next.dash()), 0);
    }
  }

  @Override
  public void label(Mark.Label label) throws IOException {
    fillWith(Color.BLACK);
    out.beginText();
    double along = 0;
    for (Text.Run run : label.text().runs()) {
      double size = run.size(label.size());
      AffineTransform place = label.place(run, along);
      place.scale(1 / size, 1 / size);
      out.setFont(font, (float) size);
      out.setTextMatrix(new Matrix(place));
      // The font has one weight, so bold letters are outlined as well as filled.
      boolean bold = run.face() == Text.Face.BOLD;
      if (bold) {
        strokeWith(Pen.solid(Color.BLACK, (float) size / 25));
        out.setRenderingMode(RenderingMode.FILL_STROKE);
      }
      out.showText(Typeface.printable(run.text()));
      if (bold) {
        out.setRenderingMode(RenderingMode.FILL);
      }
      along += run.width(label.size());
    }
    out.endText();
  }

  private void fillWith(Color next) throws IOException {
    if (!next.equals(colour)) {
      colour = next;
      out.setNonStrokingColor(next.getRed() / 255f, next.getGreen() / 255f, next.getBlue() / 255f);
    }
    if (next.getAlpha() != alpha) {
      alpha = next.getAlpha();
      PDExtendedGraphicsState state =
          opacities.computeIfAbsent(alpha, key -> new PDExtendedGraphicsState());
      state.setNonStrokingAlphaConstant(alpha / 255f);
      out.setGraphicsStateParameters(state);
    }
  }

  private void trace(Shape shape) throws IOException {
    float[] c = new float[6];
    for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
      switch (path.currentSegment(c)) {
        case PathIterator.SEG_MOVETO -> out.moveTo(c[0], c[1]);
        case PathIterator.SEG_LINETO -> out.lineTo(c[0], c[1]);
        case PathIterator.SEG_CLOSE -> out.closePath();
        default -> out.curveTo(c[0], c[1], c[2], c[3], c[4], c[5]);
      }
    }
  }
}
