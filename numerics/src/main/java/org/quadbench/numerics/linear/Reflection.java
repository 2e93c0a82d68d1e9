package org.quadbench.numerics.linear;

import java.util.Arrays;
import org.quadbench.numerics.loops.Rows;

/** A Householder reflection H = I − vvᵀ in doubles, of the entries from one index on. */
public final class Reflection {
  private final double[] v;
  private final int from;
  private final double image;

  private Reflection(double[] v, int from, double image) {
    this.v = v;
    this.from = from;
    this.image = image;
  }

  /** The one that takes x to a multiple of its first axis. It keeps x, which becomes v. */
  public static Reflection of(double[] x, int from) {
    double norm = Rows.norm(Arrays.copyOfRange(x, from, x.length));
    double image = -Math.copySign(norm, x[from]);
    if (norm > 0) {
      // |x − image·e|² = 2 norm (norm + |x_0|), and |v|² must be 2.
      double length = Math.sqrt(norm) * Math.sqrt(norm + Math.abs(x[from]));
      x[from] -= image;
      for (int i = from; i < x.length; i++) {
        x[i] /= length;
      }
    }
    return new Reflection(x, from, image);
  }

  /** The multiple of the first axis that x went to. */
  public double image() {
    return image;
  }

  /** y becomes H y. */
  public void apply(double[] y) {
    Rows.add(y, -Rows.dot(y, v, from, v.length), v, from, v.length);
  }
}
