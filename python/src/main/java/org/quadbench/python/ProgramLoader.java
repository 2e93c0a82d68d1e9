package org.quadbench.python;

import com.google.common.io.MoreFiles;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.loading.PluginLoader;

/** Loads the plugins of a Python script, or of an executable that speaks the protocol. */
public final class ProgramLoader implements PluginLoader {
  /** For {@link java.util.ServiceLoader}. */
  public ProgramLoader() {}

  @Override
  public boolean reads(Path file) {
    return isPython(file) || Files.isExecutable(file);
  }

  @Override
  public Contents load(Path file) throws IOException {
    PluginProgram program =
        new PluginProgram(file, isPython(file) ? Launch.ofPython(file) : Launch.ofExecutable(file));
    List<Definition<?>> definitions = new ArrayList<>();
    for (Greeting.Offered plugin : program.greeting().plugins()) {
      try {
        definitions.add(definition(program, plugin));
      } catch (BadInput e) {
        throw BadInput.of("%s: the %s '%s' %s", file, plugin.kind(), plugin.name(), e.getMessage());
      }
    }
    return program.contents(definitions);
  }

  private static boolean isPython(Path file) {
    return MoreFiles.getFileExtension(file).equalsIgnoreCase("py");
  }

  private static Definition<?> definition(PluginProgram program, Greeting.Offered plugin) {
    if (!plugin.name().matches("\\p{Ll}[\\p{Ll}\\d-]*")) {
      throw new BadInput("needs a name of lower-case letters, digits and hyphens");
    }
    return switch (plugin.kind()) {
      case "sampler" -> definition(Kind.SAMPLER, program, plugin, RemoteSampler::new);
      case "estimator" -> definition(Kind.ESTIMATOR, program, plugin, RemoteEstimator::new);
      case "integrand" -> definition(Kind.INTEGRAND, program, plugin, RemoteIntegrand::new);
      default -> throw new BadInput("must be of the kind sampler, estimator or integrand");
    };
  }

  private static <T> Definition<Factory<T>> definition(
      Kind<Factory<T>> kind,
      PluginProgram program,
      Greeting.Offered plugin,
      Function<RemoteFunction, T> wrap) {
    Parameter<?>[] parameters =
        plugin.parameters().stream().map(Settings::parameter).toArray(Parameter<?>[]::new);
    if (plugin.parameters().stream().map(p -> p.name().toLowerCase(Locale.ROOT)).distinct().count()
        < parameters.length) {
      throw new BadInput("has two parameters that a suite cannot tell apart, in any letter case");
    }
    BiFunction<Arguments, Kernel, T> maker =
        (given, kernel) -> {
          JsonObject arguments = new JsonObject();
          for (Parameter<?> parameter : parameters) {
            arguments.add(parameter.name(), Message.JSON.toJsonTree(given.get(parameter)));
          }
          return wrap.apply(new RemoteFunction(program, plugin, arguments, kernel));
        };
    return Definition.onKernel(kind, plugin.name(), plugin.summary(), maker)
        .citing(plugin.citation())
        .taking(parameters);
  }
}
