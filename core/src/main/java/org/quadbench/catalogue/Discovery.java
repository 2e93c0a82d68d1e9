package org.quadbench.catalogue;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Plugin;
import org.quadbench.spi.loading.PluginLoader;

/** Finds the plugins of the class path and of outside jars, both through {@link ServiceLoader}. */
final class Discovery {
  private static final String ENTRY = "META-INF/services/" + Plugin.class.getName();

  private Discovery() {}

  /** The built-in offers, then those of these jars, folders of jars and scripts. */
  static List<Offer> offers(List<Path> paths) {
    List<Offer> offers = new ArrayList<>(load(Plugin.class.getClassLoader(), Optional.empty()));
    Set<Path> seen = new LinkedHashSet<>();
    for (Path path : paths) {
      for (Path file : filesAt(path)) {
        if (seen.add(file.toAbsolutePath().normalize())) {
          offers.addAll(open(file));
        }
      }
    }
    requireDistinctNames(offers.stream().filter(offer -> offer.file.isEmpty()).toList());
    requireDistinctNames(offers.stream().filter(offer -> offer.file.isPresent()).toList());
    return offers;
  }

  /** Only the jars of a folder, since a script is never run unless it is named. */
  private static List<Path> filesAt(Path path) {
    if (!Files.exists(path)) {
      throw new BadInput(path + ": no such plugin jar, script or folder");
    }
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> files = Files.list(path)) {
      List<Path> jars = files.filter(Discovery::isJar).sorted().toList();
      if (jars.isEmpty()) {
        throw new BadInput(
            path + ": this folder of plugins holds no jar. Name each script by itself.");
      }
      return jars;
    } catch (IOException e) {
      throw new BadInput(path + ": cannot read this folder of plugins: " + e);
    }
  }

  private static boolean isJar(Path file) {
    return MoreFiles.getFileExtension(file).equalsIgnoreCase("jar");
  }

  private static List<Offer> open(Path path) {
    if (!isJar(path)) {
      for (PluginLoader loader :
          ServiceLoader.load(PluginLoader.class, Plugin.class.getClassLoader())) {
        if (loader.reads(path)) {
          return List.of(openWith(loader, path));
        }
      }
    }
    return openJar(path);
  }

  private static Offer openWith(PluginLoader loader, Path path) {
    try {
      PluginLoader.Contents found = loader.load(path);
      PluginFile file = PluginFile.of(path, found.bytes(), found.companions(), found.runtime());
      return new Offer(path.toString(), Optional.of(file), found.definitions());
    } catch (IOException e) {
      throw new BadInput(path + ": cannot load its plugins: " + e.getMessage());
    }
  }

  private static List<Offer> openJar(Path path) {
    try (JarFile file = new JarFile(path.toFile())) {
      PluginFile jar = PluginFile.of(path, MoreFiles.asByteSource(path), new TreeMap<>(), "");
      List<Offer> offers =
          file.getEntry(ENTRY) == null
              ? List.of()
              : load(new JarLoader(path.toUri().toURL()), Optional.of(jar));
      if (offers.isEmpty()) {
        throw new BadInput(
            path
                + ": not a plugin jar: it names no class in "
                + ENTRY
                + ". A library that a plugin needs goes inside the plugin's jar.");
      }
      return offers;
    } catch (IOException e) {
      throw new BadInput(
          path
              + (isJar(path)
                  ? ": not a readable jar: "
                  : ": not a script, an executable or a readable jar: ")
              + e.getMessage());
    }
  }

  private static List<Offer> load(ClassLoader loader, Optional<PluginFile> jar) {
    Optional<String> path = jar.map(outside -> outside.path().toString());
    List<Offer> offers = new ArrayList<>();
    try {
      for (Plugin plugin : ServiceLoader.load(Plugin.class, loader)) {
        String origin = path.orElseGet(() -> location(plugin));
        if (plugin.contract() != Plugin.CONTRACT) {
          throw new BadInput(
              origin
                  + ": incompatible version: it was built for plugin contract "
                  + plugin.contract()
                  + ", and this quadbench has contract "
                  + Plugin.CONTRACT
                  + ". Build it again against quadbench "
                  + Version.current()
                  + ".");
        }
        offers.add(new Offer(origin, jar, plugin.definitions()));
      }
    } catch (BadInput e) {
      throw e;
    } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
      throw new BadInput(
          path.orElse("the class path")
              + ": its plugin cannot be loaded: "
              + e
              + (e.getCause() == null ? "" : ", caused by " + e.getCause()));
    }
    return offers;
  }

  private static String location(Plugin plugin) {
    CodeSource source = plugin.getClass().getProtectionDomain().getCodeSource();
    return source == null ? plugin.getClass().getName() : source.getLocation().getPath();
  }

  private static void requireDistinctNames(List<Offer> offers) {
    Map<String, String> origins = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    List<String> clashes = new ArrayList<>();
    for (Offer offer : offers) {
      for (Definition<?> definition : offer.definitions) {
        String name = definition.kind() + " '" + definition.name() + "'";
        String first = origins.putIfAbsent(name, offer.origin);
        if (first != null) {
          clashes.add("the " + name + " is defined twice: in " + first + " and in " + offer.origin);
        }
      }
    }
    if (!clashes.isEmpty()) {
      throw new BadInput(String.join("\n", clashes));
    }
  }

  /** Each jar has a loader of its own, so that one jar's classes cannot hide another's. */
  private static final class JarLoader extends URLClassLoader {
    JarLoader(URL jar) {
      super(new URL[] {jar}, Plugin.class.getClassLoader());
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
      return name.equals(ENTRY) ? findResources(name) : super.getResources(name);
    }
  }
}
