package org.quadbench.suite;

import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.catalogue.ChoiceReader;
import org.quadbench.catalogue.Inputs;
import org.quadbench.catalogue.Pairing;
import org.quadbench.report.Report;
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
import org.quadbench.yaml.Field;
import org.quadbench.yaml.Mistakes;
import org.quadbench.yaml.Yaml;

/** Reads a suite file as far as it can, and records every mistake on the way. */
public final class SuiteReader {
  private static final List<String> KEYS =
      List.of(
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
          "figures");
  private static final List<String> METHOD_KEYS =
      List.of("sampler", "estimator", "assumes", "label", "sizes", "repetitions", "style", "tex");
  private static final int DEFAULT_REPETITIONS = 100;
  private static final ParameterType<Integer> REPETITIONS = Types.integer(1, Limits.REPETITIONS);
  private static final ParameterType<Long> SEED =
      Types.scalar("an integer of at most 64 bits", SuiteReader::integer, Object::toString);
  private static final ParameterType<String> TEXT =
      Types.text(
          "text of 1 to 1000 characters, in quotes if it holds a colon, comma or bracket",
          text -> !text.isEmpty() && text.length() <= 1000);

  private final Catalogue catalogue;
  private final Mistakes mistakes;
  private final ChoiceReader choices;
  private final Sizes sizeReader;
  private final List<Report.Skip> skips = new ArrayList<>();

  private SuiteReader(Catalogue catalogue, Inputs inputs, Mistakes mistakes) {
    this.catalogue = catalogue;
    this.mistakes = mistakes;
    choices = new ChoiceReader(catalogue, inputs, mistakes);
    sizeReader = new Sizes(mistakes);
  }

  /** The suite, without the parts that have mistakes. */
  public static Suite read(SuiteFile file, Catalogue catalogue, Mistakes mistakes) {
    Field suite = new Field("suite", Yaml.parse(file.where(), file.text()), mistakes);
    if (suite.value().isNull()) {
      throw mistakes.fatal(suite.value(), "suite", "is empty; it needs kernels, methods and sizes");
    }
    if (!suite.withKeys(KEYS).isMapping()) {
      mistakes.raise();
    }
    return new SuiteReader(catalogue, file.inputs(), mistakes).suite(suite, file.name());
  }

  /** Checks the keys of a file that restyles a finished run, and so need not be a whole suite. */
  public static void checkKeys(Value document, Mistakes mistakes) {
    Field suite = new Field("suite", document, mistakes).withKeys(KEYS);
    for (Field method : suite.get("methods").unlessNull().items()) {
      method.as("method").withKeys(METHOD_KEYS);
    }
  }

  /** Whether it is a suite that could run, and not only styles or tables for a finished one. */
  public static boolean isWhole(Value document) {
    return document.entries().stream()
        .anyMatch(entry -> entry.key().text().matches("(?i)kernels|measures"));
  }

  private Suite suite(Field suite, String name) {
    // A key that is misspelt may be the one that a method misses.
    boolean keysAreSound = mistakes.count() == 0;
    String title = suite.get("title").unlessNull().read(TEXT).orElse(name);
    long seed = suite.get("seed").read(SEED).orElse(0L);
    int repetitions = suite.get("repetitions").read(REPETITIONS).orElse(DEFAULT_REPETITIONS);

    long before = mistakes.count();
    List<Integer> sizes = sizeReader.read(suite.get("sizes")).orElse(List.of());
    List<Suite.Use<Kernel>> kernels =
        suite.get("measures").isGiven()
            ? paired(suite)
            : uses(Kind.KERNEL, required(suite, "kernels"), Pairing::make);
    List<Target> targets =
        orElse(suite.get("targets"), "one").someItems().stream()
            .flatMap(item -> Targets.read(item.as("target")).stream())
            .distinct()
            .toList();
    List<Suite.Use<Factory<Metric>>> metrics =
        uses(Kind.METRIC, orElse(suite.get("metrics"), "wce2"), Choice::make);
    boolean sound = keysAreSound && mistakes.count() == before;

    List<Suite.Method> methods =
        required(suite, "methods").someItems().stream()
            .map(item -> method(item.as("method"), sound))
            .toList();
    Field baseline = suite.get("baseline").unlessNull();
    return new Suite(
        suite.value(),
        title,
        seed,
        sizes,
        repetitions,
        kernels,
        skips,
        targets,
        methods,
        metrics,
        baseline.read(TEXT).map(label -> new Value.Text(label, baseline.value().line())),
        choices.files());
  }

  private Suite.Method method(Field method, boolean restIsSound) {
    long before = mistakes.count();
    method.withKeys(METHOD_KEYS);
    return new Suite.Method(
        method.value(),
        uses(Kind.SAMPLER, required(method, "sampler"), Choice::make),
        uses(Kind.ESTIMATOR, required(method, "estimator"), Choice::make),
        kernels(method.get("assumes")),
        method.get("label").unlessNull().read(TEXT),
        sizeReader.read(method.get("sizes")),
        method.get("repetitions").read(REPETITIONS),
        restIsSound && mistakes.count() == before);
  }

  /** Every kernel under every measure; with no kernels, the measures alone. */
  private List<Suite.Use<Kernel>> paired(Field suite) {
    List<Suite.Use<Measure>> measures = uses(Kind.MEASURE, suite.get("measures"), Choice::make);
    List<Suite.Unmade> kernels =
        suite.get("kernels").isGiven()
            ? kernels(suite.get("kernels"))
            : List.of(new Suite.Unmade(Pairing.NO_KERNEL, suite.value()));
    if ((long) measures.size() * kernels.size() > Limits.SERIES) {
      String problem = "has more pairs of a measure and a kernel than the limit of ";
      throw mistakes.fatal(suite.value(), "suite", problem + Limits.SERIES);
    }
    Map<String, Suite.Use<Kernel>> pairs = new LinkedHashMap<>();
    for (Suite.Use<Measure> measure : measures) {
      for (String note : measure.made().domain().notes()) {
        skips.add(new Report.Skip("part of " + measure.choice().text(), note));
      }
      for (Suite.Unmade kernel : kernels) {
        Choice<Kernel> choice = kernel.choice().in(measure.choice()).under(measure.made());
        try {
          use(choice, kernel.at(), Pairing::make)
              .ifPresent(use -> pairs.putIfAbsent(choice.text(), use));
        } catch (NotApplicable e) {
          String reason = choice.name() + " " + e.getMessage();
          skips.add(new Report.Skip("every method on " + choice.text(), reason));
        }
      }
    }
    return List.copyOf(pairs.values());
  }

  private List<Suite.Unmade> kernels(Field list) {
    List<Suite.Unmade> kernels = new ArrayList<>();
    for (Field item : list.someItems()) {
      choices
          .sweep(Kind.KERNEL, item.value())
          .forEach(choice -> kernels.add(new Suite.Unmade(choice, item.value())));
    }
    return kernels;
  }

  private <T> List<Suite.Use<T>> uses(Kind<T> kind, Field list, Function<Choice<T>, T> maker) {
    Map<String, Suite.Use<T>> distinct = new LinkedHashMap<>();
    for (Field item : list.someItems()) {
      for (Choice<T> choice : choices.sweep(kind, item.value())) {
        try {
          use(choice, item.value(), maker)
              .ifPresent(use -> distinct.putIfAbsent(choice.text(), use));
        } catch (NotApplicable e) {
          item.as(choice.name()).refuse(String.valueOf(e.getMessage()));
        }
      }
    }
    return List.copyOf(distinct.values());
  }

  private <T> Optional<Suite.Use<T>> use(Choice<T> choice, Value at, Function<Choice<T>, T> maker) {
    Supplier<T> make = () -> catalogue.guarded(choice.definition(), () -> maker.apply(choice));
    return mistakes.attempt(at, choice.name(), make).map(made -> new Suite.Use<>(choice, made, at));
  }

  private static Field required(Field mapping, String key) {
    if (mapping.isMapping() && !mapping.get(key).isGiven()) {
      mapping.refuse("needs the key '" + key + "'");
    }
    return mapping.get(key);
  }

  private static Field orElse(Field field, String usual) {
    return field.isGiven() ? field : field.part(new Value.Text(usual, field.value().line()));
  }

  /** Decimal, hexadecimal or octal, as YAML writes them; a double could not hold every seed. */
  private static Optional<Long> integer(String text) {
    int radix = text.startsWith("0x") ? 16 : text.startsWith("0o") ? 8 : 10;
    return Optional.ofNullable(Longs.tryParse(text.replaceFirst("^(\\+|0x|0o)", ""), radix));
  }
}
