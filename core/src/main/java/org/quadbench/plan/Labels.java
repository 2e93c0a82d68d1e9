package org.quadbench.plan;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Parameter;
import org.quadbench.suite.Suite;

/** Makes up labels for methods, such as {@code sampler + estimator(rank=3N)}. */
final class Labels {
  private final Set<String> changed = new LinkedHashSet<>();

  /** A parameter is shown, even at its default, if any method of the suite changes it. */
  Labels(List<Suite.Method> methods) {
    for (Suite.Method method : methods) {
      method.samplers().forEach(use -> note(use.choice()));
      method.estimators().forEach(use -> note(use.choice()));
    }
  }

  String of(Choice<?> sampler, Choice<?> estimator) {
    return of(sampler)
        + " + "
        + of(estimator)
        + estimator.setting().map(kernel -> " assuming " + kernel.textAsGiven()).orElse("");
  }

  private String of(Choice<?> choice) {
    String arguments =
        choice.definition().parameters().stream()
            .filter(parameter -> changed.contains(id(choice, parameter)))
            .map(parameter -> parameter.name() + "=" + choice.arguments().text(parameter))
            .collect(Collectors.joining(", "));
    return arguments.isEmpty() ? choice.name() : choice.name() + "(" + arguments + ")";
  }

  private void note(Choice<?> choice) {
    choice.definition().parameters().stream()
        .filter(parameter -> !choice.arguments().isDefault(parameter))
        .forEach(parameter -> changed.add(id(choice, parameter)));
  }

  private static String id(Choice<?> choice, Parameter<?> parameter) {
    return choice.definition().kind() + " " + choice.name() + " " + parameter.name();
  }
}
