package org.quadbench.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.OptionalInt;
import org.quadbench.engine.Draws;
import org.quadbench.plan.Plan;
import org.quadbench.plan.Planner;
import org.quadbench.spi.InputFile;
import org.quadbench.spi.Status;
import org.quadbench.suite.SuiteFile;
import org.quadbench.trial.Outcome;

/** Plans and evaluates suites without a store. */
public final class Suites {
  private Suites() {}

  /** The plan of a suite's text, with the files that it names. */
  public static Plan plan(String text, InputFile... files) {
    return new Planner(Named.CATALOGUE)
        .plan(SuiteFile.of("suite", text, List.of(files)), OptionalInt.empty());
  }

  /** The first repetition of each series at its largest size. */
  public static List<Outcome> outcomes(String text, InputFile... files) {
    Plan plan = plan(text, files);
    return plan.series().stream()
        .map(
            series -> {
              Draws draws =
                  new Draws(plan.seed(), series.sampler(), series.kernel().plugin().measure());
              return series.evaluate(
                  draws.trials(draws.nodes(series.repetitions().lastKey(), 0), 0));
            })
        .toList();
  }

  /** The values of those, which must be established. */
  public static double[] values(String text, InputFile... files) {
    List<Outcome> outcomes = outcomes(text, files);
    outcomes.forEach(outcome -> assertEquals(Status.OK, outcome.status(), outcome.toString()));
    return outcomes.stream().mapToDouble(Outcome::value).toArray();
  }
}
