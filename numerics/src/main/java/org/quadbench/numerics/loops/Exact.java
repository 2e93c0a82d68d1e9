package org.quadbench.numerics.loops;

/** The rounding errors of a sum and of a product, exactly (Knuth; Dekker 1971). */
public final class Exact {

  private Exact() {}

  /** a + b − sum, for sum = fl(a + b). */
  public static double sumError(double a, double b, double sum) {
    double fromB = sum - a;
    return (a - (sum - fromB)) + (b - fromB);
  }

  /** a·b − product, for product = fl(a·b). */
  public static double productError(double a, double b, double product) {
    return Vm.FMA ? Math.fma(a, b, -product) : splitProductError(a, b, product);
  }

  /** The same bits without FMA: both ways are exact, as long as nothing overflows or underflows. */
  static double splitProductError(double a, double b, double product) {
    double size = Math.abs(product);
    if (!(size > 0x1p-960 && size < 0x1p1000 && Math.abs(a) < 0x1p990 && Math.abs(b) < 0x1p990)) {
      return product == 0 && (a == 0 || b == 0) ? 0 : Math.fma(a, b, -product);
    }
    double aHigh = high(a);
    double bHigh = high(b);
    double aLow = a - aHigh;
    double bLow = b - bHigh;
    return ((aHigh * bHigh - product) + aHigh * bLow + aLow * bHigh) + aLow * bLow;
  }

  private static double high(double x) {
    double scaled = 0x1.0000002p27 * x;
    return scaled - (scaled - x);
  }
}
