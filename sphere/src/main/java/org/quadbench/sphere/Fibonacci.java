package org.quadbench.sphere;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;

/** The images of ((i + ½)/N, i/φ) for i &lt; N, with φ the golden ratio. */
record Fibonacci() implements Sampler {
  @Override
  public Nodes draw(int n, Rng rng) {
    double[] index = IntStream.range(0, n).asDoubleStream().toArray();
    return Sphere.MEASURE.fromCube(
        n,
        p -> new Points(List.of(p.of(index).plus(0.5).dividedBy(p.fill(n, n)), turns(index, p))));
  }

  /** The whole turns are dropped one rung up, since they would take digits from the rest. */
  private static Reals turns(double[] index, Precision precision) {
    Precision wide = precision.next();
    Reals turns = wide.of(index).times(wide.real(5).sqrt().plus(-1).scalb(-1));
    return turns
        .minus(wide.of(Arrays.stream(turns.toDoubles()).map(Math::floor).toArray()))
        .to(precision);
  }

  @Override
  public boolean random() {
    return false;
  }

  @Override
  public Object dependsOn() {
    return Sphere.MEASURE;
  }
}
