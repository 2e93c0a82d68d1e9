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
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarFile;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Plugin;
import org.quadbench.spi.loading.PluginLoader;

/** Finds the plugins of the class path and of outside jars, both through {@link ServiceLoader}. */
final class Discovery {
  private static final String ENTRY = "META-INF/services/" + Plugin.class.getName();

  private static final ClassLoader CLASS_PATH = Plugin.class.getClassLoader();

  private Discovery() {}

  /** The built-in offers, then those of these jars, folders of jars and scripts. */
  static List<Offer> offers(List<Path> paths) {
    List<Offer> offers = new ArrayList<>(load(CLASS_PATH, Optional.empty()));
    Set<Path> seen = new LinkedHashSet<>();
    for (Path path : paths) {
      for (Path file : filesAt(path)) {
        if (seen.add(file.toAbsolutePath().normalize())) {
          offers.addAll(open(file));
        }
      }
    }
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
    try {
      List<Path> jars =
          MoreFiles.listFiles(path).stream().filter(Discovery::isJar).sorted().toList();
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
    for (PluginLoader loader : ServiceLoader.load(PluginLoader.class, CLASS_PATH)) {
      if (!isJar(path) && loader.reads(path)) {
        return List.of(openWith(loader, path));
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
        throw BadInput.of(
            "%s: not a plugin jar: it names no class in %s. A library that a plugin needs goes inside the plugin's jar.",
            path, ENTRY);
      }
      return offers;
    } catch (IOException e) {
      String others = isJar(path) ? "" : "a script, an executable or ";
      throw BadInput.of("%s: not %sa readable jar: %s", path, others, e.getMessage());
    }
  }

  private static List<Offer> load(ClassLoader loader, Optional<PluginFile> jar) {
    Optional<String> path = jar.map(outside -> outside.path().toString());
    List<Offer> offers = new ArrayList<>();
    try {
      for (Plugin plugin : ServiceLoader.load(Plugin.class, loader)) {
        String origin = path.orElseGet(() -> location(plugin));
        if (plugin.contract() != Plugin.CONTRACT) {
          throw BadInput.of(
              "%s: incompatible version: it was built for plugin contract %d, and this quadbench has contract %d. Build it again against quadbench %s.",
              origin, plugin.contract(), Plugin.CONTRACT, Version.current());
        }
        offers.add(new Offer(origin, jar, List.copyOf(plugin.definitions())));
      }
    } catch (BadInput e) {
      throw e;
    } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
      String cause = e.getCause() == null ? "" : ", caused by " + e.getCause();
      throw BadInput.of(
          "%s: its plugin cannot be loaded: %s%s", path.orElse("the class path"), e, cause);
    }
    return offers;
  }

  private static String location(Plugin plugin) {
    CodeSource source = plugin.getClass().getProtectionDomain().getCodeSource();
    return source == null ? plugin.getClass().getName() : source.getLocation().getPath();
  }

  /** Each jar has a loader of its own, so that one jar's classes cannot hide another's. */
  private static final class JarLoader extends URLClassLoader {
    JarLoader(URL jar) {
      super(new URL[] {jar}, CLASS_PATH);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
      return name.equals(ENTRY) ? findResources(name) : super.getResources(name);
    }
  }
}
