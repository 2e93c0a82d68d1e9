package org.quadbench.reports.drawing;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.List;

/** Something on a page. Lengths are in points, from the top left corner. */
public sealed interface Mark {

  /** The same mark elsewhere. */
  Mark moved(double right, double down);

  private static Shape shift(Shape shape, double right, double down) {
    return AffineTransform.getTranslateInstance(right, down).createTransformedShape(shape);
  }

  /** What a format must be able to draw, and what it may throw. */
  interface Canvas<E extends Exception> {
    void fill(Fill fill) throws E;

    void stroke(Stroke stroke) throws E;

    void label(Label label) throws E;

    default void group(Group group) throws E {
      paint(group.marks);
    }

    /** Draws marks in their order. */
    default void paint(List<Mark> marks) throws E {
      for (Mark mark : marks) {
        if (mark instanceof Fill fill) {
          fill(fill);
        } else if (mark instanceof Stroke stroke) {
          stroke(stroke);
        } else if (mark instanceof Label label) {
          label(label);
        } else {
          group((Group) mark);
        }
      }
    }
  }

  /** The inside of a shape, in a colour that may be translucent. */
  record Fill(Shape shape, Color colour) implements Mark {

    @Override
    public Mark moved(double right, double down) {
      return new Fill(shift(shape, right, down), colour);
    }
  }

  /** The outline of a shape. */
  record Stroke(Shape shape, Pen pen) implements Mark {

    @Override
    public Mark moved(double right, double down) {
      return new Stroke(shift(shape, right, down), pen);
    }
  }

  /** The marks that belong to the legend's entry with this name, if it is not empty. */
  record Group(Text series, List<Mark> marks) implements Mark {
    @Override
    public Mark moved(double right, double down) {
      return new Group(series, marks.stream().map(mark -> mark.moved(right, down)).toList());
    }
  }

  /** Which part of a label is at its point, and which way it runs. */
  enum Anchor {
    START(0),
    MIDDLE(0.5),
    END(1),
    /** By the middle, running upwards. */
    UPWARD(0.5);

    final double share;

    Anchor(double share) {
      this.share = share;
    }
  }

  /**
   * Black text with its baseline through (x, y).
   *
   * @param room the width that it may take in another typeface
   */
  record Label(Text text, double x, double y, double size, Anchor anchor, double room)
      implements Mark {

    /** From ems of a run that starts {@code along} the label, with y upwards, to the page. */
    public AffineTransform place(Text.Run run, double along) {
      AffineTransform place = AffineTransform.getTranslateInstance(x, y);
      place.quadrantRotate(anchor == Anchor.UPWARD ? -1 : 0);
      place.translate(along - anchor.share * text.width(size), -run.rise(size));
      place.scale(run.size(size), -run.size(size));
      place.shear(run.face() == Text.Face.ITALIC ? Typeface.SLANT : 0, 0);
      return place;
    }

    @Override
    public Mark moved(double right, double down) {
      return new Label(text, x + right, y + down, size, anchor, room);
    }
  }
}
