package org.quadbench.suite;

import com.google.common.io.ByteSource;
import com.google.common.io.CharStreams;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.quadbench.catalogue.Inputs;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;
import org.quadbench.yaml.Names;
import org.quadbench.yaml.Yaml;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/**
 * The text of a suite, with the files that it may name.
 *
 * @param name the shipped suite's name, or the file's without its extension
 * @param where what messages call it
 */
public record SuiteFile(String name, String where, String text, Inputs inputs) {
  /** The file at this path, or else the shipped suite of this name. */
  public static SuiteFile find(String pathOrName) {
    Path path = Path.of(pathOrName);
    if (Files.exists(path) && !Files.isDirectory(path)) {
      return read(path);
    }
    List<String> shipped = ShippedSuites.names();
    Optional<String> name = Names.match(pathOrName.replaceFirst("\\.yaml$", ""), shipped);
    if (name.isEmpty()) {
      String noFile =
          Files.isDirectory(path) ? pathOrName + " is a folder" : "there is no file " + pathOrName;
      throw new BadInput(
          noFile + ", and it is an " + Names.unknown("shipped suite", pathOrName, shipped));
    }
    return ShippedSuites.read(name.get());
  }

  /** The suite in a file. The paths in it are relative to its folder. */
  public static SuiteFile read(Path file) {
    return new SuiteFile(
        MoreFiles.getNameWithoutExtension(file),
        file.toString(),
        decode(file.toString(), Inputs.read(file, Yaml.MAX_SIZE)),
        Inputs.in(file.resolveSibling("")));
  }

  /** A suite from its text and its files, such as a plan keeps. */
  public static SuiteFile of(String name, String text, List<InputFile> files) {
    return new SuiteFile(name, name, text, Inputs.of(files));
  }

  static String decode(String where, ByteSource bytes) {
    try (Reader reader = new YamlUnicodeReader(bytes.openStream())) {
      return CharStreams.toString(reader);
    } catch (CharacterCodingException e) {
      throw new BadInput(where + " is not UTF-8 text; save it as UTF-8");
    } catch (IOException e) {
      throw new BadInput("cannot read " + where + ": " + e);
    }
  }
}
