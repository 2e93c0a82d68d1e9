package org.quadbench.spi;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * All that is said about a plugin, once. Validation, {@code list}, the reference page and the keys
 * of results derive from it.
 *
 * @param revision rises whenever the plugin's numbers change, so that old trials are not reused
 * @param citation the source of the method, or empty
 * @param maker may throw {@link BadInput} for arguments that do not fit together
 */
public record Definition<T>(
    Kind<T> kind,
    String name,
    String summary,
    String citation,
    int revision,
    List<Parameter<?>> parameters,
    Function<Arguments, T> maker) {

  /** A definition at revision 1, without citation or parameters. */
  public static <T> Definition<T> of(
      Kind<T> kind, String name, String summary, Function<Arguments, T> maker) {
    return new Definition<>(kind, name, summary, "", 1, List.of(), maker);
  }

  /** A sampler, estimator, integrand or metric that is made from its arguments and a kernel. */
  public static <T> Definition<Factory<T>> onKernel(
      Kind<Factory<T>> kind, String name, String summary, BiFunction<Arguments, Kernel, T> maker) {
    return of(kind, name, summary, arguments -> kernel -> maker.apply(arguments, kernel));
  }

  /** A kernel that takes no parameters. */
  public static Definition<Kernel> kernel(String name, String summary, Kernel kernel) {
    return of(Kind.KERNEL, name, summary, arguments -> kernel);
  }

  /** A sampler that takes no parameters. */
  public static Definition<Factory<Sampler>> sampler(
      String name, String summary, Factory<Sampler> on) {
    return of(Kind.SAMPLER, name, summary, arguments -> on);
  }

  /** An estimator that takes no parameters. */
  public static Definition<Factory<Estimator>> estimator(
      String name, String summary, Factory<Estimator> on) {
    return of(Kind.ESTIMATOR, name, summary, arguments -> on);
  }

  /** An integrand that takes no parameters. */
  public static Definition<Factory<Integrand>> integrand(
      String name, String summary, Factory<Integrand> on) {
    return of(Kind.INTEGRAND, name, summary, arguments -> on);
  }

  /** A metric that takes no parameters. */
  public static Definition<Factory<Metric>> metric(
      String name, String summary, Factory<Metric> on) {
    return of(Kind.METRIC, name, summary, arguments -> on);
  }

  /** The same with a citation. */
  public Definition<T> citing(String source) {
    return new Definition<>(kind, name, summary, source, revision, parameters, maker);
  }

  /** The same at another revision. */
  public Definition<T> revised(int number) {
    return new Definition<>(kind, name, summary, citation, number, parameters, maker);
  }

  /** The same with parameters. */
  public Definition<T> taking(Parameter<?>... taken) {
    return new Definition<>(kind, name, summary, citation, revision, List.of(taken), maker);
  }
}
