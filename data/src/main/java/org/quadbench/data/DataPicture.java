package org.quadbench.data;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.measure.Picture;

/** A data set on its first two columns, with its rows behind the nodes. */
record DataPicture(DataSet data, List<String> names) implements Picture {

  @Override
  public List<String> axes() {
    return names.stream().limit(2).toList();
  }

  @Override
  public String view() {
    return (data.axes().length > 2 ? "on the first two columns, " : "")
        + "over the data, or a sample of it, in grey";
  }

  @Override
  public double[] project(double[] x) {
    return Arrays.copyOf(x, Math.min(2, x.length));
  }

  @Override
  public List<double[]> background(int most, Rng rng) {
    IntStream atoms =
        data.size() <= most
            ? IntStream.range(0, data.size())
            : IntStream.generate(() -> data.drawIndex(rng)).limit(most).distinct();
    return atoms.mapToObj(data::point).toList();
  }
}
