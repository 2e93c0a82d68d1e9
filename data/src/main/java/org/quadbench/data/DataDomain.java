package org.quadbench.data;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.measure.Domain;

/**
 * The box around a data set, with all its mass on the rows. Nodes made elsewhere, such as the
 * centres of clusters, may lie between them.
 */
final class DataDomain implements Domain {
  private final DataSet data;
  private final int rank;
  private final DataPicture picture;
  private final List<String> notes;
  private final double[] lower;
  private final double[] upper;

  DataDomain(DataSet data, int rank, List<String> names, List<String> notes) {
    this.data = data;
    this.rank = rank;
    this.notes = notes;
    picture = new DataPicture(data, names);
    lower = Arrays.stream(data.axes()).mapToDouble(Doubles::min).toArray();
    upper = Arrays.stream(data.axes()).mapToDouble(Doubles::max).toArray();
  }

  @Override
  public int dimension() {
    return lower.length;
  }

  @Override
  public double lower(int axis) {
    return lower[axis];
  }

  @Override
  public double upper(int axis) {
    return upper[axis];
  }

  @Override
  public boolean isBox() {
    return true;
  }

  @Override
  public double[] draw(Rng rng) {
    return data.point(data.drawIndex(rng));
  }

  @Override
  public <T> Optional<T> find(Class<T> offer) {
    return Stream.of(data, picture).filter(offer::isInstance).map(offer::cast).findFirst();
  }

  @Override
  public Kernel complete(Kernel kernel) {
    Optional<KernelValues> values = kernel.find(Capability.VALUES);
    if (values.isEmpty()) {
      return kernel;
    }
    DataBasis basis = new DataBasis(data, values.get(), rank);
    return kernel
        .with(Capability.EMBEDDING, new DataEmbedding(data, values.get(), kernel.precise()))
        .with(Capability.BASIS, basis)
        .with(Capability.BASIS_DRAWS, basis)
        .with(Capability.SPECTRUM, basis);
  }

  @Override
  public List<String> notes() {
    return notes;
  }
}
