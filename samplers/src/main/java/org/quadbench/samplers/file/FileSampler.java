package org.quadbench.samplers.file;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.quadbench.input.TableFormat;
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
  private static final Parameter<Optional<List<String>>> COLUMNS =
      TableFormat.stated(
          "columns",
          "What each column holds, in place of a header.",
          Types.list(
              Types.scalar(
                  "x1..xd, weight, set, n, repetition or skip",
                  word -> Optional.of(word.toLowerCase(Locale.ROOT)).filter(NodeColumns::isRole),
                  word -> word)));
  private static final Parameter<Optional<InputFiles>> WEIGHTS =
      TableFormat.stated("weights", "A file with one weight for each row.", Types.files());
  private static final Parameter<Optional<List<Double>>> DOMAIN =
      TableFormat.stated(
          "domain",
          "The interval [a, b] that the nodes are on along each axis. It is mapped to the"
              + " measure's box.",
          Types.list(Types.number("a number", x -> true)));
  private static final Parameter<Optional<Boolean>> NORMALISE =
      TableFormat.stated(
          "normalise", "Whether each set's weights are divided by their sum.", Types.flag());
  private static final Parameter<Optional<String>> SETS =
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
  private static Factory<Sampler> reading(Arguments arguments) {
    NodeFormat format =
        new NodeFormat(
            TableFormat.of(arguments),
            arguments.get(COLUMNS),
            arguments.get(DOMAIN),
            arguments.get(SETS).map("blocks"::equals),
            arguments.get(NORMALISE));
    if (format
        .domain()
        .filter(ends -> ends.size() != 2 || ends.get(0) >= ends.get(1))
        .isPresent()) {
      throw new BadInput("domain must be [a, b] with a below b");
    }
    List<InputFile> files = arguments.get(PATH).files();
    Optional<List<InputFile>> weights = arguments.get(WEIGHTS).map(InputFiles::files);
    if (weights.isPresent() && weights.get().size() != files.size()) {
      throw new BadInput(
          "path matches " + files.size() + " files, and weights " + weights.get().size());
    }
    Map<Measure, Sampler> read = new ConcurrentHashMap<>();
    return kernel ->
        read.computeIfAbsent(kernel.measure(), measure -> read(files, weights, format, measure));
  }

  private static Sampler read(
      List<InputFile> files,
      Optional<List<InputFile>> weights,
      NodeFormat format,
      Measure measure) {
    List<NodeSet> sets =
        IntStream.range(0, files.size())
            .mapToObj(
                i -> NodeReader.read(files.get(i), weights.map(all -> all.get(i)), format, measure))
            .flatMap(List::stream)
            .toList();
    return new FileSampler(WeightSums.settle(sets, format));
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
