package org.quadbench.acceptance;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The boundaries that docs/architecture.md draws. */
class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.quadbench");
  private static final String PLUGINS =
      "kernels samplers data estimators metrics sphere reports python";

  private static String[] packages(String names) {
    return Stream.of(names.split(" ", -1))
        .map(name -> "org.quadbench." + name + "..")
        .toArray(String[]::new);
  }

  private static void forbid(String from, String to) {
    noClasses()
        .that()
        .resideInAnyPackage(packages(from))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages(to))
        .check(CLASSES);
  }

  @Test
  void nothingReachesIntoAPluginModule() {
    for (String module : packages(PLUGINS)) {
      noClasses()
          .that()
          .resideOutsideOfPackage(module)
          .should()
          .dependOnClassesThat()
          .resideInAPackage(module)
          .check(CLASSES);
    }
  }

  @Test
  void pluginsSeeOnlyTheContracts() {
    forbid(PLUGINS + " vocabulary", "catalogue suite plan engine results cli");
    noClasses()
        .that()
        .resideInAnyPackage(packages(PLUGINS + " spi numerics"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.google.inject..", "jakarta.inject..")
        .check(CLASSES);
  }

  @Test
  void coreKnowsNoParticularMethod() {
    forbid(
        "numerics spi trial yaml catalogue suite plan engine results statistics input report scaffold cli",
        "vocabulary");
    noClasses()
        .that()
        .resideInAPackage("org.quadbench")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages("vocabulary"))
        .check(CLASSES);
  }

  @Test
  void reportsNeverComputeATrial() {
    forbid("reports report statistics", "trial engine");
  }

  @Test
  void dataMovesOneWay() {
    forbid("numerics", "spi trial catalogue suite plan engine results report statistics");
    forbid("spi trial", "catalogue suite plan engine results");
    forbid("catalogue suite plan", "engine results");
    forbid("results", "engine");
  }

  @Test
  void noTwoClassesShareAName() {
    Set<String> seen = new TreeSet<>();
    List<String> repeated =
        CLASSES.stream()
            .filter(JavaClass::isTopLevelClass)
            .map(JavaClass::getSimpleName)
            .filter(name -> !name.equals("package-info") && !seen.add(name))
            .toList();
    assertEquals(List.of(), repeated);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("org.quadbench.(*)..").should().beFreeOfCycles().check(CLASSES);
  }
}
