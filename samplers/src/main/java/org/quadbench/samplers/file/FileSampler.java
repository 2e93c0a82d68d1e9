package org.quadbench.samplers.file;

import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.quadbench.input.TableFormat;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Factory;
import org.quadbench.spi.InputFile;
import org.quadbench.spi.InputFiles;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Types;

/** Node sets made elsewhere. */
public final class FileSampler implements Sampler {
  private static final Parameter<InputFiles> PATH =
      Parameter.of(
          "path",
          "A table with the columns x1..xd, and optionally weight, set, n and repetition.",
          Types.files());
  static final Parameter<Optional<List<String>>> COLUMNS =
      TableFormat.stated(
          "columns",
          "What each column holds, in place of a header.",
          Types.list(
              Types.scalar(
                  "x1..xd, weight, set, n, repetition or skip", NodeColumns::role, word -> word)));
  private static final Parameter<Optional<InputFiles>> WEIGHTS =
      TableFormat.stated("weights", "A file with one weight for each row.", Types.files());
  static final Parameter<Optional<List<Double>>> DOMAIN =
      TableFormat.stated(
          "domain",
          "The interval [a, b] that the nodes are on along each axis. It is mapped to the"
              + " measure's box.",
          Types.list(Types.number("a number", x -> true)));
  static final Parameter<Optional<Boolean>> NORMALISE =
      TableFormat.stated(
          "normalise", "Whether each set's weights are divided by their sum.", Types.flag());
  static final Parameter<Optional<String>> SETS =
      TableFormat.stated(
          "sets",
          "Whether comments and empty lines part the sets, or all rows of a file are one.",
          Types.oneOf("blocks", "one"));

  public static final Definition<Factory<Sampler>> DEFINITION =
      Definition.of(
              Kind.SAMPLER,
              "file",
              "Nodes from text or .npy files, with their weights if they have them. The sets give"
                  + " the sizes, and sets of one size are its repetitions.",
              FileSampler::reading)
          .taking(TableFormat.after(PATH, COLUMNS, WEIGHTS, DOMAIN, NORMALISE, SETS));

  private final List<Nodes> sets;

  private FileSampler(List<Nodes> sets) {
    this.sets = sets;
  }

  /** Kernels on one measure share one reading of the files. */
  private static Factory<Sampler> reading(Arguments given) {
    if (given
        .get(DOMAIN)
        .filter(ends -> ends.size() != 2 || ends.get(0) >= ends.get(1))
        .isPresent()) {
      throw new BadInput("domain must be [a, b] with a below b");
    }
    List<InputFile> files = given.get(PATH).files();
    List<InputFile> weights = given.get(WEIGHTS).map(InputFiles::files).orElse(List.of());
    if (!weights.isEmpty() && weights.size() != files.size()) {
      throw BadInput.of("path matches %d files, and weights %d", files.size(), weights.size());
    }
    Function<Measure, Sampler> read =
        measure -> {
          List<NodeSet> sets = new ArrayList<>();
          for (int i = 0; i < files.size(); i++) {
            sets.addAll(
                NodeReader.read(files.get(i), Iterables.get(weights, i, null), given, measure));
          }
          return new FileSampler(WeightSums.settle(sets, given));
        };
    Memo<Measure, Sampler> samplers = new Memo<>(read);
    return kernel -> samplers.at(kernel.measure());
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
    return sets.get(0).isWeighted();
  }

  @Override
  public List<Nodes> sets() {
    return sets;
  }

  private Nodes first(int n) {
    Set<Integer> sizes = new TreeSet<>();
    for (Nodes set : sets) {
      if (set.size() == n) {
        return set;
      }
      sizes.add(set.size());
    }
    throw new NotApplicable("has no set of " + n + " nodes, but of " + Joiner.on(", ").join(sizes));
  }
}
