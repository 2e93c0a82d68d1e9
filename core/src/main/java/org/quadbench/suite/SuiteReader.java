package org.quadbench.suite;

import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.catalogue.ChoiceReader;
import org.quadbench.catalogue.Inputs;
import org.quadbench.catalogue.Pairing;
import org.quadbench.report.Report;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Limits;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Metric;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Target;
import org.quadbench.spi.Types;
import org.quadbench.spi.Value;
import org.quadbench.yaml.Mistakes;
import org.quadbench.yaml.Yaml;

/** Reads a suite file as far as it can, and records every mistake on the way. */
public final class SuiteReader {
  private static final String[] KEYS = {
    "title",
    "seed",
    "repetitions",
    "sizes",
    "measures",
    "kernels",
    "targets",
    "methods",
    "metrics",
    "baseline",
    "tables",
    "figures"
  };
  private static final String[] METHOD_KEYS = {
    "sampler", "estimator", "assumes", "label", "sizes", "repetitions", "style", "tex"
  };
  private static final int DEFAULT_REPETITIONS = 100;
  private static final int LONGEST_TEXT = 1000;
  private static final ParameterType<Integer> REPETITIONS = Types.integer(1, Limits.REPETITIONS);
  private static final ParameterType<Long> SEED =
      Types.scalar("an integer of at most 64 bits", SuiteReader::integer, Object::toString);
  private static final ParameterType<String> TEXT =
      Types.scalar(
          "text of 1 to "
              + LONGEST_TEXT
              + " characters, in quotes if it holds a colon, comma or bracket",
          text ->
              Optional.of(text).filter(given -> !given.isEmpty() && given.length() <= LONGEST_TEXT),
          text -> text);

  private final Catalogue catalogue;
  private final Mistakes mistakes;
  private final ChoiceReader choices;
  private final Sizes sizeReader;

  private SuiteReader(Catalogue catalogue, Inputs inputs, Mistakes mistakes) {
    this.catalogue = catalogue;
    this.mistakes = mistakes;
    choices = new ChoiceReader(catalogue, inputs, mistakes);
    sizeReader = new Sizes(mistakes);
  }

  /** The suite, without the parts that have mistakes. */
  public static Suite read(SuiteFile file, Catalogue catalogue, Mistakes mistakes) {
    return new SuiteReader(catalogue, file.inputs(), mistakes).suite(file);
  }

  /** Only the {@code figures} of a suite, whose keys are checked; it need hold nothing else. */
  public static Optional<Value> figures(Value document, Mistakes mistakes) {
    Map<String, Value> fields = mistakes.fields(document, "suite", KEYS);
    optional(fields, "methods")
        .map(Mistakes::items)
        .orElse(List.of())
        .forEach(method -> mistakes.fields(method, "method", METHOD_KEYS));
    return optional(fields, "figures");
  }

  /** Whether it is a suite that could run, and not only styles or tables for a finished one. */
  public static boolean isWhole(Value document) {
    return document instanceof Value.Entries mapping
        && mapping.entries().stream()
            .anyMatch(entry -> entry.key().text().matches("(?i)kernels|measures"));
  }

  private Suite suite(SuiteFile file) {
    Value document = Yaml.parse(file.where(), file.text());
    if (Mistakes.isNull(document)) {
      throw mistakes.fatal(document, "suite", "is empty; it needs kernels, methods and sizes");
    }
    Map<String, Value> fields = mistakes.fields(document, "suite", KEYS);
    if (!(document instanceof Value.Entries)) {
      mistakes.raise();
    }
    // A key that is misspelt may be the one that a method misses.
    boolean sound = mistakes.count() == 0;
    String title = text(fields, "title").orElse(file.name());
    long seed = scalar(fields, "seed", SEED).orElse(0L);
    int repetitions = scalar(fields, "repetitions", REPETITIONS).orElse(DEFAULT_REPETITIONS);

    long before = mistakes.count();
    List<Integer> sizes = sizes(fields).orElse(List.of());
    List<Report.Skip> skips = new ArrayList<>();
    List<Suite.Use<Kernel>> kernels =
        fields.containsKey("measures")
            ? paired(fields, document, skips)
            : uses(Kind.KERNEL, required(document, "suite", fields, "kernels"), Pairing::make);
    List<Target> targets =
        listed(fields, "targets", "one", document).stream()
            .flatMap(item -> Targets.read(item, mistakes).stream())
            .distinct()
            .toList();
    List<Suite.Use<Factory<Metric>>> metrics =
        uses(Kind.METRIC, listed(fields, "metrics", "wce2", document));
    sound &= mistakes.count() == before;

    List<Suite.Method> methods = new ArrayList<>();
    for (Value item : required(document, "suite", fields, "methods")) {
      methods.add(method(item, sound));
    }
    return new Suite(
        document,
        title,
        seed,
        sizes,
        repetitions,
        kernels,
        skips,
        targets,
        methods,
        metrics,
        text(fields, "baseline")
            .map(label -> new Value.Text(label, fields.getOrDefault("baseline", document).line())),
        optional(fields, "figures"),
        choices.files());
  }

  private Suite.Method method(Value value, boolean restIsSound) {
    long before = mistakes.count();
    Map<String, Value> fields = mistakes.fields(value, "method", METHOD_KEYS);
    return new Suite.Method(
        value,
        uses(Kind.SAMPLER, required(value, "method", fields, "sampler")),
        uses(Kind.ESTIMATOR, required(value, "method", fields, "estimator")),
        kernels(fields, "assumes"),
        text(fields, "label"),
        sizes(fields),
        scalar(fields, "repetitions", REPETITIONS),
        restIsSound && mistakes.count() == before);
  }

  /** Every kernel under every measure; with no kernels, the measures alone. */
  private List<Suite.Use<Kernel>> paired(
      Map<String, Value> fields, Value document, List<Report.Skip> skips) {
    List<Suite.Use<Measure>> measures =
        uses(Kind.MEASURE, required(document, "suite", fields, "measures"));
    List<Suite.Unmade> kernels =
        fields.containsKey("kernels")
            ? kernels(fields, "kernels")
            : List.of(new Suite.Unmade(Pairing.NO_KERNEL, document));
    if ((long) measures.size() * kernels.size() > Limits.SERIES) {
      throw mistakes.fatal(
          document,
          "suite",
          "has more pairs of a measure and a kernel than the limit of " + Limits.SERIES);
    }
    Map<String, Suite.Use<Kernel>> pairs = new LinkedHashMap<>();
    for (Suite.Use<Measure> measure : measures) {
      measure
          .made()
          .domain()
          .notes()
          .forEach(note -> skips.add(new Report.Skip("part of " + measure.choice().text(), note)));
      for (Suite.Unmade kernel : kernels) {
        Choice<Kernel> choice = kernel.choice().in(measure.choice()).under(measure.made());
        try {
          mistakes
              .attempt(
                  kernel.at(),
                  choice.name(),
                  () -> catalogue.guarded(choice.definition(), () -> Pairing.make(choice)))
              .ifPresent(
                  made ->
                      pairs.putIfAbsent(choice.text(), new Suite.Use<>(choice, made, kernel.at())));
        } catch (NotApplicable e) {
          skips.add(
              new Report.Skip(
                  "every method on " + choice.text(), choice.name() + " " + e.getMessage()));
        }
      }
    }
    return List.copyOf(pairs.values());
  }

  private List<Suite.Unmade> kernels(Map<String, Value> fields, String key) {
    return Stream.ofNullable(fields.get(key))
        .flatMap(value -> items(value, key).stream())
        .flatMap(
            item ->
                choices.sweep(Kind.KERNEL, item).stream()
                    .map(choice -> new Suite.Unmade(choice, item)))
        .toList();
  }

  private <T> List<Suite.Use<T>> uses(Kind<T> kind, List<Value> items) {
    return uses(kind, items, Choice::make);
  }

  private <T> List<Suite.Use<T>> uses(
      Kind<T> kind, List<Value> items, Function<Choice<T>, T> maker) {
    Map<String, Suite.Use<T>> distinct = new LinkedHashMap<>();
    for (Value item : items) {
      for (Choice<T> choice : choices.sweep(kind, item)) {
        mistakes
            .attempt(item, choice.name(), () -> make(choice, maker))
            .ifPresent(
                made -> distinct.putIfAbsent(choice.text(), new Suite.Use<>(choice, made, item)));
      }
    }
    return List.copyOf(distinct.values());
  }

  private <T> T make(Choice<T> choice, Function<Choice<T>, T> maker) {
    try {
      return catalogue.guarded(choice.definition(), () -> maker.apply(choice));
    } catch (NotApplicable e) {
      throw new BadInput(String.valueOf(e.getMessage()));
    }
  }

  private Optional<List<Integer>> sizes(Map<String, Value> fields) {
    return Optional.ofNullable(fields.get("sizes")).map(sizeReader::read);
  }

  private <T> Optional<T> scalar(Map<String, Value> fields, String key, ParameterType<T> type) {
    return Optional.ofNullable(fields.get(key)).flatMap(value -> mistakes.read(value, key, type));
  }

  private Optional<String> text(Map<String, Value> fields, String key) {
    return optional(fields, key).flatMap(value -> mistakes.read(value, key, TEXT));
  }

  private List<Value> required(Value mapping, String what, Map<String, Value> fields, String key) {
    Value value = fields.get(key);
    if (value == null && mapping instanceof Value.Entries) {
      mistakes.add(mapping, what, "needs the key '" + key + "'");
    }
    return value == null ? List.of() : items(value, key);
  }

  private List<Value> listed(
      Map<String, Value> fields, String key, String fallback, Value document) {
    return items(fields.getOrDefault(key, new Value.Text(fallback, document.line())), key);
  }

  private List<Value> items(Value value, String key) {
    List<Value> items = Mistakes.isNull(value) ? List.of() : Mistakes.items(value);
    if (items.isEmpty()) {
      mistakes.add(value, key, "must not be empty");
    }
    return items;
  }

  /** Decimal, hexadecimal or octal, as YAML writes them; a double could not hold every seed. */
  private static Optional<Long> integer(String text) {
    int radix = text.startsWith("0x") ? 16 : text.startsWith("0o") ? 8 : 10;
    return Optional.ofNullable(Longs.tryParse(text.replaceFirst("^(\\+|0x|0o)", ""), radix));
  }

  private static Optional<Value> optional(Map<String, Value> fields, String key) {
    return Optional.ofNullable(fields.get(key)).filter(value -> !Mistakes.isNull(value));
  }
}
