package org.quadbench;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.catalogue.PluginModule;
import org.quadbench.plan.Plan;
import org.quadbench.plan.Planner;
import org.quadbench.spi.BadInput;
import org.quadbench.suite.SuiteFile;

/**
 * All that the commands do, for Java programs. Methods throw {@link BadInput} for input that must
 * be changed.
 */
public final class Quadbench {
  private final Catalogue catalogue;
  private final Provider<Planner> planner;

  @Inject
  Quadbench(Catalogue catalogue, Provider<Planner> planner) {
    this.catalogue = catalogue;
    this.planner = planner;
  }

  /**
   * With the plugins on the class path, and those in these jars or folders of jars.
   *
   * @param overrides bindings that take the place of the usual ones, such as another executor
   */
  public static Quadbench load(List<Path> plugins, com.google.inject.Module... overrides) {
    return PluginModule.injector(plugins, overrides).getInstance(Quadbench.class);
  }

  /** The plugins. */
  public Catalogue catalogue() {
    return catalogue;
  }

  /** The plan of a suite file, or of a shipped suite by its name. */
  public Plan plan(String suite) {
    return plan(SuiteFile.find(suite), OptionalInt.empty());
  }

  /** The plan of a suite, with other repetitions than its own if they are given. */
  public Plan plan(SuiteFile suite, OptionalInt repetitions) {
    return planner.get().plan(suite, repetitions);
  }

  /** One rule in doubles, with the worst-case error of those doubles. */
  public QuadratureRule rule(RuleRequest request) {
    return new RuleMaker(catalogue, request).make();
  }
}
