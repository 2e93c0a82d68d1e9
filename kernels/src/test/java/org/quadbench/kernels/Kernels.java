package org.quadbench.kernels;

import java.util.List;
import java.util.stream.Stream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Value;

/** The kernels by name, made as a suite makes them. */
public final class Kernels {
  private Kernels() {}

  /** From text such as {@code periodic-sobolev order=1/2 weight=0.5}. */
  public static Kernel of(String text) {
    return (Kernel) choice(text).make();
  }

  static Choice<?> choice(String text) {
    List<String> words = List.of(text.split(" ", -1));
    Definition<?> definition =
        new KernelsPlugin()
            .definitions().stream()
                .filter(d -> d.name().equals(words.get(0)))
                .findAny()
                .orElseThrow();
    Arguments given = Arguments.NONE;
    for (String word : words.subList(1, words.size())) {
      String[] pair = word.split("=", -1);
      Parameter<?> parameter =
          definition.parameters().stream()
              .filter(p -> p.name().equals(pair[0]))
              .findAny()
              .orElseThrow();
      List<Value> items =
          Stream.of(pair[1].split("/", -1)).<Value>map(item -> new Value.Text(item, 1)).toList();
      given = with(given, parameter, items.size() == 1 ? items.get(0) : new Value.Items(items, 1));
    }
    return new Choice<>(definition, given, text);
  }

  private static <T> Arguments with(Arguments given, Parameter<T> parameter, Value value) {
    return given.with(parameter, parameter.type().read(value, null));
  }

  public static Points line(Precision precision, double... x) {
    return Nodes.onLine(x).at(precision);
  }

  public static double[][] draws(Kernel kernel, int n, String seed) {
    Rng rng = Rng.keyed(seed);
    return Stream.generate(() -> kernel.measure().draw(rng)).limit(n).toArray(double[][]::new);
  }
}
