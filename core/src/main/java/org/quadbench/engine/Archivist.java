package org.quadbench.engine;

import com.google.common.base.Ascii;
import com.google.common.io.ByteSource;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.catalogue.PluginFile;
import org.quadbench.catalogue.Version;
import org.quadbench.plan.Plan;
import org.quadbench.plan.Planner;
import org.quadbench.results.Cell;
import org.quadbench.results.Documents;
import org.quadbench.results.Folder;
import org.quadbench.results.Parallel;
import org.quadbench.results.StoredSeries;
import org.quadbench.results.StoredSuite;
import org.quadbench.results.StoredSuite.Attachment;
import org.quadbench.results.StoredSuite.PluginUsed;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Definition;
import org.quadbench.spi.InputFile;
import org.quadbench.suite.SuiteFile;

/** Turns a plan into the plain data that a results folder keeps of it, and back. */
record Archivist(Catalogue catalogue, Planner planner) {
  private static final String JARS = "plugins";

  @Inject
  Archivist {}

  /** Keeps the plan's files, and describes it. The shard has {@code share} trials. */
  StoredSuite keep(Workload workload, RunOptions options, long share, Documents documents)
      throws IOException {
    Plan plan = workload.plan();
    List<Attachment> inputs = new ArrayList<>();
    for (InputFile input : plan.inputs()) {
      inputs.add(new Attachment(input.path(), documents.putFile(input.content())));
    }
    List<Attachment> jars = new ArrayList<>();
    for (PluginFile file : catalogue.files()) {
      for (Map.Entry<String, ByteSource> part : file.contents().entrySet()) {
        jars.add(new Attachment(placeOf(file) + part.getKey(), documents.putFile(part.getValue())));
      }
      if (file.changed()) {
        throw new BadInput(file.path() + " changed after it was loaded. Give the command again.");
      }
    }
    Theory theory = new Theory(workload);
    List<Theory.Resolved> series = Parallel.map(plan.series(), options.threads(), theory::resolve);
    return new StoredSuite(
        plan.name(),
        plan.title(),
        plan.seed(),
        Version.current(),
        plan.source(),
        options.shard(),
        share,
        inputs,
        jars,
        plugins(plan),
        series.stream().map(Theory.Resolved::series).toList(),
        plan.baseline(),
        Stream.concat(plan.skips().stream(), series.stream().flatMap(one -> one.skip().stream()))
            .toList(),
        plan.figures(),
        plan.presentation());
  }

  /**
   * Plans a folder's suite again, with the plugins that are loaded. The folder's own plugins are
   * never loaded unasked, since it may have come from anyone.
   *
   * @param drawn the cells whose nodes will be drawn again, and whose plugins must be unchanged
   */
  Workload replan(Folder folder, StoredSuite suite, Collection<Cell> drawn) {
    List<InputFile> inputs =
        suite.inputs().stream()
            .map(input -> new InputFile(input.path(), folder.documents().file(input.sha256())))
            .toList();
    try {
      SuiteFile file = SuiteFile.of(suite.name(), suite.source(), inputs);
      Workload workload = new Workload(planner.plan(file, OptionalInt.empty()));
      for (StoredSeries series : suite.series()) {
        if (!workload.keys().contains(series.key())
            && drawn.stream().anyMatch(cell -> cell.key().equals(series.key()))) {
          throw BadInput.of(
              "the nodes of %s need the plugins as they were at the run, and they have changed.",
              series.text());
        }
      }
      return workload;
    } catch (BadInput e) {
      throw new BadInput(e.getMessage() + "\n" + advice(folder, suite));
    }
  }

  /** How to get the plugins that a folder's suite ran with. */
  static String advice(Folder folder, StoredSuite suite) {
    Stream<String> jars = suite.jars().stream().map(Attachment::path).filter(Archivist::isJar);
    Stream<String> scripts =
        suite.plugins().stream().map(PluginUsed::jar).filter(path -> !path.isEmpty());
    String options =
        Stream.concat(jars, scripts)
            .map(path -> " --plugins " + folder.path().resolve(isJar(path) ? JARS : path))
            .distinct()
            .collect(Collectors.joining());
    String trust = " with outside plugins. If you trust their copies, add" + options;
    return "These results came from quadbench "
        + suite.version()
        + (options.isEmpty() ? "." : trust);
  }

  /** The versions of what runs the outside scripts. */
  List<String> runtimes() {
    return catalogue.files().stream()
        .map(PluginFile::runtime)
        .filter(text -> !text.isEmpty())
        .distinct()
        .toList();
  }

  private static boolean isJar(String path) {
    return Ascii.toLowerCase(path).endsWith(".jar");
  }

  /**
   * How the paths of its copies start. Where names clash, a script's files keep theirs in a folder.
   */
  private String placeOf(PluginFile file) {
    Set<String> own = file.contents().keySet();
    boolean clashes =
        catalogue.files().stream()
            .anyMatch(
                other ->
                    !other.equals(file) && !Collections.disjoint(other.contents().keySet(), own));
    String mark = file.sha256().substring(0, 8) + (isJar(file.name()) ? "-" : "/");
    return JARS + "/" + (clashes ? mark : "");
  }

  private List<PluginUsed> plugins(Plan plan) {
    return plan.series().stream()
        .flatMap(one -> Stream.of(one.kernel(), one.sampler(), one.estimator(), one.metric()))
        .flatMap(made -> definitions(made.choice()))
        .distinct()
        .map(this::used)
        .toList();
  }

  private PluginUsed used(Definition<?> of) {
    String copy = catalogue.fileOf(of).map(file -> placeOf(file) + file.name()).orElse("");
    return new PluginUsed(of.kind().toString(), of.name(), of.revision(), copy, of.citation());
  }

  /** A plugin and those among its arguments, such as a metric's integrand. */
  private static Stream<Definition<?>> definitions(Choice<?> choice) {
    Stream<Definition<?>> nested =
        choice.definition().parameters().stream()
            .map(choice.arguments()::get)
            .flatMap(
                given -> given instanceof Choice<?> inner ? definitions(inner) : Stream.empty());
    return Stream.concat(Stream.of(choice.definition()), nested);
  }
}
