package org.quadbench.acceptance.values;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.engine.Audit;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Status;
import org.quadbench.trial.Outcome;

/**
 * Holds {@code ok} values against four times the bits, as {@code verify --precise} does, over the
 * whole range of every parameter in the catalogue. {@code -Dpromise.scale=100} runs a hundred times
 * as many, and {@code -Dpromise.first=K} starts at trial K.
 */
class PromiseTest {
  private static final Catalogue CATALOGUE = Catalogue.load(List.of());
  private static final int TRIALS = 250;

  /** Times do not repeat, and the others only say how a file is read. */
  private static final List<String> NOT_AUDITED =
      List.of("metric seconds", "measure data.columns", "measure data.skip");

  @Test
  void everyOkValueIsRightToSixDigits() {
    long first = Long.getLong("promise.first", 0);
    long count = (long) (TRIALS * Double.parseDouble(System.getProperty("promise.scale", "1")));
    Multiset<String> tally = TreeMultiset.create();
    Set<String> unseen = wanted();
    List<String> wrong = new ArrayList<>();
    for (long k = first; k < first + count || (!unseen.isEmpty() && k < first + 40 * TRIALS); k++) {
      Optional<RandomTrial> drawn = RandomTrial.draw(CATALOGUE, Rng.keyed("promise " + k));
      // Past the count, only trials that use something new are worth their time.
      if (drawn.isEmpty()
          || (k >= first + count
              && drawn.get().choices().stream()
                  .flatMap(PromiseTest::seen)
                  .noneMatch(unseen::contains))) {
        continue;
      }
      Audit audit = drawn.get().audit();
      Outcome usual = audit.usual();
      tally.add(usual.status().text());
      String place = k + ": " + drawn.get().text() + ": ";
      if (usual.status() == Status.FAILED
          && usual.cause().matches("(java|org)\\..*")
          && !usual.cause().endsWith("the integrand is not finite at a node")) {
        wrong.add(place + usual.cause());
      }
      if (usual.status() == Status.OK && audit.precise().isPresent()) {
        tally.add("audited");
        drawn.get().choices().forEach(choice -> seen(choice).forEach(unseen::remove));
        if (!Audit.keepsPromise(usual.value(), audit.precise().getAsDouble())) {
          wrong.add(place + usual.value() + ", precisely " + audit.precise().getAsDouble());
        }
      }
    }
    System.out.println("Of " + count + " draws: " + tally + ", wrong x " + wrong.size());
    assertEquals("", String.join("\n", wrong));
    int trials = tally.size() - tally.count("audited");
    assertTrue(tally.count("audited") > 0.7 * trials && trials > 0.8 * count, "too few: " + tally);
    assertEquals(
        Set.of(), unseen, "No audited value used these. Teach RandomChoices to draw them.");
  }

  /** Every plugin that a value depends on, and each of its parameters away from the default. */
  private static Set<String> wanted() {
    Set<String> wanted = new TreeSet<>();
    for (Definition<?> definition : CATALOGUE.definitions()) {
      String name = definition.kind() + " " + definition.name();
      if (definition.kind() != Kind.SAMPLER && definition.kind() != Kind.FORMAT) {
        wanted.add(name);
        definition.parameters().forEach(parameter -> wanted.add(name + "." + parameter.name()));
      }
    }
    NOT_AUDITED.forEach(wanted::remove);
    return wanted;
  }

  private static Stream<String> seen(Choice<?> choice) {
    String name = choice.definition().kind() + " " + choice.name();
    return Stream.concat(
        Stream.of(name),
        choice.definition().parameters().stream()
            .filter(parameter -> !choice.arguments().isDefault(parameter))
            .map(parameter -> name + "." + parameter.name()));
  }
}
