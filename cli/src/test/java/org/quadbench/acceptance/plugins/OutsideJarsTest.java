package org.quadbench.acceptance.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.acceptance.Cli;
import org.quadbench.acceptance.Named;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Plugin;

/** How {@code --plugins} finds jars and refuses them. Their entries name the classes below. */
public class OutsideJarsTest {
  @TempDir Path folder;

  public static class Good implements Plugin {
    @Override
    public List<Definition<?>> definitions() {
      return List.of(
          Definition.of(
              Kind.SAMPLER,
              "origin",
              "Every node at 0.",
              given -> kernel -> (n, rng) -> Nodes.onLine(new double[n])));
    }

    @Override
    public int contract() {
      return CONTRACT;
    }
  }

  public static class Newer extends Good {
    @Override
    public int contract() {
      return CONTRACT + 1;
    }
  }

  public static class Unlinked extends Good {
    @Override
    public List<Definition<?>> definitions() {
      throw new NoClassDefFoundError("org/example/Library");
    }
  }

  private Path jar(String name, String entry, String content) throws IOException {
    Path path = folder.resolve(name);
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(path))) {
      jar.putNextEntry(new JarEntry(entry));
      jar.write(content.getBytes(UTF_8));
    }
    return path;
  }

  private Path jar(String name, String provider) throws IOException {
    return jar(name, "META-INF/services/" + Plugin.class.getName(), provider);
  }

  private static void assertRefused(Path path, String... parts) {
    Cli list = Cli.run("list", "--plugins", path);
    assertEquals(2, list.status());
    assertEquals(1, list.err().lines().count(), list.err());
    assertTrue(
        list.err().contains(path.toString()) && Stream.of(parts).allMatch(list.err()::contains),
        list.err());
  }

  @Test
  void aJarCountsOnceHoweverOftenItIsNamed() throws IOException {
    Path jar = jar("my plugin.jar", Good.class.getName());
    Cli list = Cli.run("list", "origin", "--plugins", folder, "--plugins", jar);
    assertEquals(
        new Cli(0, "origin (sampler, revision 1, from " + jar + ")\n  Every node at 0.\n", ""),
        list);
  }

  @Test
  void aJarsBytesAreInItsKeysAndInNoOthers() throws IOException {
    Catalogue first = Catalogue.load(List.of(jar("a.jar", Good.class.getName())));
    Catalogue changed = Catalogue.load(List.of(jar("b.jar", Good.class.getName() + "\n")));
    Catalogue moved =
        Catalogue.load(List.of(Files.copy(folder.resolve("a.jar"), folder.resolve("c.jar"))));
    Function<Catalogue, String> key = catalogue -> catalogue.choice(Kind.SAMPLER, "origin").key();
    assertEquals(key.apply(first), key.apply(moved));
    assertNotEquals(key.apply(first), key.apply(changed));
    assertEquals(
        Named.CATALOGUE.choice(Kind.SAMPLER, "iid").key(), first.choice(Kind.SAMPLER, "iid").key());
  }

  @Test
  void aNameDefinedTwiceNamesBothJars() throws IOException {
    jar("a.jar", Good.class.getName());
    jar("b.jar", Good.class.getName());
    assertRefused(folder, "sampler 'origin' is defined twice", "a.jar", "b.jar");
  }

  @Test
  void aBrokenJarIsNamed() throws IOException {
    assertRefused(folder, "holds no jar");
    assertRefused(folder.resolve("gone.jar"), "no such");
    assertRefused(Files.writeString(folder.resolve("text.jar"), "text"), "not a readable jar");
    assertRefused(jar("library.jar", "notes.txt", ""), "not a plugin jar");
    assertRefused(jar("missing.jar", "org.example.Missing"), "org.example.Missing");
    assertRefused(jar("unlinked.jar", Unlinked.class.getName()), "org/example/Library");
    assertRefused(jar("newer.jar", Newer.class.getName()), "incompatible version");
  }
}
