package org.quadbench.suite;

import com.google.common.io.ByteSource;
import com.google.common.io.Resources;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.quadbench.catalogue.Inputs;
import org.quadbench.spi.BadInput;

/** The files of {@code suites/}, which the build copies to the class path. */
public final class ShippedSuites {
  private static final String FOLDER = "org/quadbench/suite/shipped/";
  private static final String EXTENSION = ".yaml";

  private ShippedSuites() {}

  /** Their names, in order. */
  public static List<String> names() {
    try {
      return files(Resources.getResource(ShippedSuites.class, "/" + FOLDER)).stream()
          .filter(file -> file.endsWith(EXTENSION))
          .map(file -> file.substring(0, file.length() - EXTENSION.length()))
          .sorted()
          .toList();
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("cannot list the shipped suites", e);
    }
  }

  /** One of {@link #names}. */
  public static SuiteFile read(String name) {
    String text = SuiteFile.decode(name, content(name + EXTENSION));
    return new SuiteFile(name, name, text, new Inputs(ShippedSuites::content, List::of));
  }

  private static ByteSource content(String path) {
    URL url = ShippedSuites.class.getResource("/" + FOLDER + path);
    if (url == null) {
      throw new BadInput(path + " is not among the shipped files");
    }
    return Resources.asByteSource(url);
  }

  private static List<String> files(URL folder) throws IOException, URISyntaxException {
    if (folder.openConnection() instanceof JarURLConnection jar) {
      return jar.getJarFile().stream()
          .map(ZipEntry::getName)
          .filter(name -> name.startsWith(FOLDER))
          .map(name -> name.substring(FOLDER.length()))
          .toList();
    }
    try (Stream<Path> files = Files.list(Path.of(folder.toURI()))) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }
}
