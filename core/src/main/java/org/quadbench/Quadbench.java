package org.quadbench;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.TypeLiteral;
import com.google.inject.util.Modules;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.engine.NodeExporter;
import org.quadbench.engine.Progress;
import org.quadbench.engine.Reporter;
import org.quadbench.engine.RunOptions;
import org.quadbench.engine.Runner;
import org.quadbench.engine.Verification;
import org.quadbench.engine.Verifier;
import org.quadbench.plan.Plan;
import org.quadbench.plan.Planner;
import org.quadbench.results.Folder;
import org.quadbench.results.Merger;
import org.quadbench.results.Results;
import org.quadbench.results.Tables;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Kind;
import org.quadbench.spi.ReportFormat;
import org.quadbench.suite.SuiteFile;

/**
 * All that the commands do, for Java programs. Methods throw {@link BadInput} for input that must
 * be changed.
 */
public final class Quadbench {
  /** Each part is made when it is first needed, which shortens the start of every command. */
  private final Injector parts;

  @Inject
  Quadbench(Injector parts) {
    this.parts = parts;
  }

  /**
   * With the plugins on the class path, and those in these jars or folders of jars.
   *
   * @param overrides bindings that take the place of the usual ones, such as another executor
   */
  public static Quadbench load(List<Path> plugins, Module... overrides) {
    // Guice's code generator calls sun.misc.Unsafe, for which Java 25 prints a warning.
    System.getProperties().putIfAbsent("guice_bytecode_gen_option", "DISABLED");
    Catalogue catalogue = Catalogue.load(plugins);
    Provider<List<ReportFormat>> formats =
        () ->
            catalogue.definitions(Kind.FORMAT).stream()
                .map(format -> format.maker().apply(Arguments.NONE))
                .toList();
    Module usual =
        binder -> {
          binder.bind(Catalogue.class).toInstance(catalogue);
          binder.bind(new TypeLiteral<List<ReportFormat>>() {}).toProvider(formats);
        };
    return new Quadbench(
        Guice.createInjector(
            overrides.length == 0 ? usual : Modules.override(usual).with(overrides)));
  }

  /** The plugins. */
  public Catalogue catalogue() {
    return parts.getInstance(Catalogue.class);
  }

  /** The plan of a suite file, or of a shipped suite by its name. */
  public Plan plan(String suite) {
    return plan(SuiteFile.find(suite), OptionalInt.empty());
  }

  /** The plan of a suite, with other repetitions than its own if they are given. */
  public Plan plan(SuiteFile suite, OptionalInt repetitions) {
    return parts.getInstance(Planner.class).plan(suite, repetitions);
  }

  /** One rule in doubles, with the worst-case error of those doubles. */
  public QuadratureRule rule(RuleRequest request) {
    return rule(request, Progress.NONE);
  }

  /** The same, with the progress of its nodes and then of its weights, where they are slow. */
  public QuadratureRule rule(RuleRequest request, Progress progress) {
    return new RuleMaker(catalogue(), request, progress).make();
  }

  /** Computes what the folder lacks of a plan, and writes its summaries and figures. */
  public Results run(Plan plan, RunOptions options) throws IOException {
    return parts.getInstance(Runner.class).run(plan, options);
  }

  /**
   * Writes a folder's summaries and figures again, with another suite's figures if one is given.
   */
  public Results report(Path folder, Optional<SuiteFile> figures) throws IOException {
    return parts.getInstance(Reporter.class).report(folder, figures);
  }

  /** Writes every trial of the suite last run in a folder as CSV, and returns how many it lacks. */
  public static long export(Path folder, Writer out) throws IOException {
    return export(folder, List.of(), out);
  }

  /** The same for the trials that filters such as {@code kernel.order=2} select. */
  public static long export(Path folder, List<String> filters, Writer out) throws IOException {
    try (Folder open = Folder.open(folder)) {
      return Tables.export(open, filters, out);
    }
  }

  /** Writes the nodes and weights of those trials as CSV, and returns notes for the reader. */
  public List<String> exportNodes(Path folder, List<String> filters, Writer out)
      throws IOException {
    return parts.getInstance(NodeExporter.class).export(folder, filters, out);
  }

  /** Joins shards. Missing and unfinished ones are a mistake, unless the result may be partial. */
  public Results merge(Path out, List<Path> shards, boolean partial) throws IOException {
    return parts.getInstance(Merger.class).merge(out, shards, partial);
  }

  /** Computes a sample of a folder's trials again, or all of them, and compares their bits. */
  public Verification verify(Path folder, boolean all, int threads, Progress progress)
      throws IOException {
    return parts.getInstance(Verifier.class).verify(folder, all, false, threads, progress);
  }

  /** The same at four times the bits or more, to find {@code ok} values that are off by 1e-6. */
  public Verification audit(Path folder, boolean all, int threads, Progress progress)
      throws IOException {
    return parts.getInstance(Verifier.class).verify(folder, all, true, threads, progress);
  }
}
