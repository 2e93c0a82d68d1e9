package org.quadbench.catalogue;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.quadbench.spi.BadInput;

/**
 * A path in which * stands for any part of one name and ? for one character. As in a shell, neither
 * stands for the dot that starts a hidden name.
 */
record Glob(String pattern) {
  private static final int MOST_FILES = 10_000;

  /** Shorter paths come first, so that set2 is before set10. */
  private static final Comparator<String> ORDER =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  boolean hasWildcards() {
    return pattern.contains("*") || pattern.contains("?");
  }

  /** Those of the paths that match, in order. */
  List<String> among(Stream<String> paths) {
    List<String> matches = paths.filter(regex().asMatchPredicate()).sorted(ORDER).toList();
    if (matches.isEmpty()) {
      throw new BadInput("no file matches " + pattern);
    }
    return matches;
  }

  /** The files that match, by paths that are spelt as the pattern is, in order. */
  List<String> in(Path folder) {
    List<String> paths = List.of("");
    String separator = "";
    try {
      for (String part : Splitter.on('/').split(pattern)) {
        List<String> longer = new ArrayList<>();
        for (String path : paths) {
          String parent = path + separator;
          new Glob(part).names(folder.resolve(parent)).forEach(name -> longer.add(parent + name));
          if (longer.size() > MOST_FILES) {
            throw new BadInput(
                pattern + " matches more than the limit of " + MOST_FILES + " files");
          }
        }
        paths = longer;
        separator = "/";
      }
      return among(paths.stream().filter(path -> Files.isRegularFile(folder.resolve(path))));
    } catch (IOException | InvalidPathException e) {
      throw new BadInput("cannot list the files of " + pattern + ": " + e);
    }
  }

  private List<String> names(Path folder) throws IOException {
    if (!hasWildcards()) {
      return List.of(pattern);
    }
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    return MoreFiles.listFiles(folder).stream()
        .map(entry -> String.valueOf(entry.getFileName()))
        .filter(regex().asMatchPredicate())
        .toList();
  }

  private Pattern regex() {
    StringBuilder regex = new StringBuilder();
    int last = '/';
    for (int c : pattern.codePoints().toArray()) {
      if (c == '*' || c == '?') {
        regex.append(last == '/' ? "(?!\\.)[^/]" : "[^/]").append(c == '*' ? "*" : "");
      } else {
        regex.append(Pattern.quote(Character.toString(c)));
      }
      last = c;
    }
    return Pattern.compile(regex.toString());
  }
}
