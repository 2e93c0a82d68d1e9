package org.quadbench.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.dfp.Dfp;
import org.apache.commons.math3.dfp.DfpField;
import org.apfloat.Apfloat;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;

/** An inner product of 1000 terms on each rung, and at 192 bits in three libraries. */
@State(Scope.Thread)
public class InnerProduct {
  private static final int DIGITS = 58;
  private static final MathContext CONTEXT = new MathContext(DIGITS);

  private final Reals wide =
      new Precision(192).of(IntStream.range(2, 1002).asDoubleStream().toArray()).sqrt();
  private final Reals pairs = wide.to(Precision.DOUBLE_DOUBLE);
  private final Reals plain = wide.to(Precision.DOUBLE);
  private final DfpField field = new DfpField(DIGITS);
  private final List<BigDecimal> decimals =
      IntStream.range(2, 1002).mapToObj(k -> new BigDecimal(k).sqrt(CONTEXT)).toList();
  private final List<Dfp> dfps =
      decimals.stream().map(x -> field.newDfp(x.toPlainString())).toList();
  private final List<Apfloat> apfloats =
      decimals.stream().map(x -> new Apfloat(x, DIGITS)).toList();

  public InnerProduct() {}

  @Benchmark
  public Reals doubles() {
    return plain.dot(plain);
  }

  @Benchmark
  public Reals doubleDoubles() {
    return pairs.dot(pairs);
  }

  @Benchmark
  public Reals arbitrary() {
    return wide.dot(wide);
  }

  @Benchmark
  public BigDecimal bigDecimal() {
    return decimals.stream().reduce(BigDecimal.ZERO, (sum, x) -> sum.add(x.multiply(x), CONTEXT));
  }

  @Benchmark
  public Dfp dfp() {
    return dfps.stream().reduce(field.getZero(), (sum, x) -> sum.add(x.multiply(x)));
  }

  @Benchmark
  public Apfloat apfloat() {
    return apfloats.stream().reduce(Apfloat.ZERO, (sum, x) -> sum.add(x.multiply(x)));
  }
}
