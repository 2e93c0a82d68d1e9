package org.quadbench.yaml;

import com.google.common.base.Ascii;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Choice;
import org.quadbench.spi.InputFile;
import org.quadbench.spi.Kind;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Value;

/** Collects what is wrong in one document, so that the user hears all of it in one go. */
public final class Mistakes {
  static final String NO_BREAK_SPACE = "\u00a0";

  private static final int MOST_SHOWN = 200;
  private static final int MOST_FOUND = 100_000;
  private static final int LONGEST = 2000;

  static final ParameterType.Context NO_REFERENCES =
      new ParameterType.Context() {
        @Override
        public InputFile file(String path) {
          throw new BadInput("cannot name a file");
        }

        @Override
        public <P> Choice<P> plugin(Kind<P> kind, Value value) {
          throw new BadInput("cannot name a plugin");
        }
      };

  private record Mistake(int line, String text) {}

  private final String where;
  private final Set<Mistake> found = new LinkedHashSet<>();
  private long count;

  /** Takes what messages call the document, such as its path. */
  public Mistakes(String where) {
    this.where = where;
  }

  /** Records a problem with the value of a key. */
  public void add(Value at, String key, String problem) {
    record(at, key, problem);
    if (count > MOST_FOUND) {
      raise();
    }
  }

  /** Records a problem past which reading cannot go on, and returns them all, to be thrown. */
  public BadInput fatal(Value at, String key, String problem) {
    record(at, key, problem);
    return all();
  }

  /** The result of a step, or nothing if it throws {@link BadInput}, which is recorded. */
  public <T> Optional<T> attempt(Value at, String key, Supplier<T> step) {
    try {
      return Optional.of(step.get());
    } catch (BadInput e) {
      String.valueOf(e.getMessage()).lines().forEach(problem -> add(at, key, problem));
      return Optional.empty();
    }
  }

  /** How many were recorded; it rises even when one is found again. */
  public long count() {
    return count;
  }

  /** Throws them all as one {@link BadInput}, in the order of their lines, if there are any. */
  public void raise() {
    if (!found.isEmpty()) {
      throw all();
    }
  }

  private BadInput all() {
    int hidden = found.size() - MOST_SHOWN;
    return new BadInput(
        found.stream()
            .sorted(Comparator.comparingInt(Mistake::line))
            .limit(MOST_SHOWN)
            .map(mistake -> place(where, mistake.line()) + mistake.text())
            .collect(Collectors.joining("\n", "", hidden > 0 ? "\nand " + hidden + " more" : "")));
  }

  private void record(Value at, String key, String problem) {
    count++;
    String text = Ascii.truncate(key + ": " + problem, LONGEST, "…");
    found.add(new Mistake(at.line(), text.replace(NO_BREAK_SPACE, "<no-break space>")));
  }

  static String place(String where, int line) {
    return where + ", line " + line + ": ";
  }
}
