package org.quadbench.samplers.file;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Factory;
import org.quadbench.spi.InputFile;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Types;

/** Node sets made elsewhere. */
public final class FileSampler implements Sampler {
  private static final Parameter<InputFile> PATH =
      Parameter.of(
          "path", "A table with the columns x1..xd, and optionally weight and set.", Types.file());

  public static final Definition<Factory<Sampler>> DEFINITION =
      Definition.of(
              Kind.SAMPLER,
              "file",
              "Nodes from a text file, with their weights if it has them. Its sets give the sizes,"
                  + " and sets of one size are its repetitions.",
              arguments -> reading(arguments.get(PATH)))
          .taking(PATH);

  private final List<Nodes> sets;

  private FileSampler(List<Nodes> sets) {
    this.sets = sets;
  }

  /** Kernels on one measure share one reading of the file. */
  private static Factory<Sampler> reading(InputFile file) {
    Map<Measure, Sampler> read = new ConcurrentHashMap<>();
    return kernel ->
        read.computeIfAbsent(
            kernel.measure(), measure -> new FileSampler(NodeReader.read(file, measure)));
  }

  /** The first set of n nodes. */
  @Override
  public Nodes draw(int n, Rng rng) {
    return first(n);
  }

  @Override
  public void check(int n) {
    first(n);
  }

  @Override
  public boolean random() {
    return false;
  }

  @Override
  public boolean weighted() {
    return sets.get(0).weights().isPresent();
  }

  @Override
  public List<Nodes> sets() {
    return sets;
  }

  private Nodes first(int n) {
    return sets.stream()
        .filter(set -> set.size() == n)
        .findFirst()
        .orElseThrow(() -> new NotApplicable("has no set of " + n + " nodes, but of " + sizes()));
  }

  private String sizes() {
    return sets.stream()
        .map(Nodes::size)
        .distinct()
        .sorted()
        .map(Object::toString)
        .collect(Collectors.joining(", "));
  }
}
