package org.quadbench.spi.measure;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Marginal;

/** A product of measures on intervals, which the inverse distribution functions map the cube to. */
public record ProductDomain(List<Marginal> axes) implements Domain, CubeMap {
  /** Copies the list. */
  public ProductDomain {
    axes = List.copyOf(axes);
  }

  @Override
  public int dimension() {
    return axes.size();
  }

  @Override
  public double lower(int axis) {
    return axes.get(axis).lower();
  }

  @Override
  public double upper(int axis) {
    return axes.get(axis).upper();
  }

  @Override
  public boolean isBox() {
    return true;
  }

  @Override
  public double[] draw(Rng rng) {
    double[] x = new double[dimension()];
    Arrays.setAll(x, axis -> axes.get(axis).draw(rng));
    return x;
  }

  @Override
  public double[][] draw(int n, Rng rng) {
    Marginal[] marginals = axes.toArray(Marginal[]::new);
    double[][] x = Rows.zeros(marginals.length, n);
    if (axes.stream().allMatch(new Marginal.Uniform()::equals)) {
      rng.uniforms(x);
      return x;
    }
    for (int i = 0; i < n; i++) {
      for (int a = 0; a < x.length; a++) {
        x[a][i] = marginals[a].draw(rng);
      }
    }
    return x;
  }

  @Override
  public int cubeDimension() {
    return dimension();
  }

  @Override
  public double[] fromCube(double[] u) {
    double[] x = new double[dimension()];
    Arrays.setAll(x, axis -> axes.get(axis).quantile(u[axis]));
    return x;
  }

  @Override
  public Points fromCube(Points u) {
    return new Points(
        IntStream.range(0, dimension()).mapToObj(a -> axes.get(a).quantiles(u.axis(a))).toList());
  }

  @Override
  public boolean precise() {
    return axes.stream().allMatch(Marginal::precise);
  }
}
