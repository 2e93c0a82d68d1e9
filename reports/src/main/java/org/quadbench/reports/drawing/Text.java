package org.quadbench.reports.drawing;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One line of text, with italics, subscripts and superscripts. What users type is never markup. */
public record Text(List<Run> runs) {
  public static final Text EMPTY = new Text(List.of());

  private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁱⁿ";
  private static final String LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₒₓₕₖₗₘₙₚₛₜᵢⱼᵣ";

  /** How characters are set. */
  public enum Face {
    UPRIGHT,
    ITALIC,
    BOLD,
    /** The author's own LaTeX, which only LaTeX files are given. It is never broken into lines. */
    MARKUP
  }

  /**
   * Characters in one style.
   *
   * @param level 1 for a superscript, −1 for a subscript, else 0
   */
  public record Run(String text, Face face, int level) {
    /** Its font size in a text of the given size. */
    public double size(double size) {
      return level == 0 ? size : 0.8 * size;
    }

    /** The height of its baseline above that of the text. */
    public double rise(double size) {
      return size * (level > 0 ? 0.38 : level < 0 ? -0.2 : 0);
    }

    /** Its advance, with room for the lean of italics. */
    public double width(double size) {
      String shown = face == Face.MARKUP ? typeset(text) : text;
      return (Typeface.width(shown) + (face == Face.ITALIC ? 0.06 : 0)) * size(size);
    }

    /**
     * About as wide as what LaTeX makes of it: a command with an argument only changes its style.
     */
    private static String typeset(String source) {
      return source
              .replaceAll("\\\\[a-zA-Z]+(?=[{\\\\])", "")
              .replaceAll("\\\\[a-zA-Z]+", "N")
              .replaceAll("[${}^_\\\\]", "")
          + " ";
    }
  }

  /** Neighbouring runs in one style become one. */
  public Text {
    List<Run> joined = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < runs.size(); i++) {
      Run run = runs.get(i);
      text.append(run.text);
      if (i + 1 == runs.size()
          || runs.get(i + 1).face != run.face
          || runs.get(i + 1).level != run.level) {
        joined.add(new Run(text.toString(), run.face, run.level));
        text.setLength(0);
      }
    }
    runs = joined;
  }

  /**
   * A text as it is, or a string or a whole number as typed. Unicode's sub- and superscripts become
   * real ones, and line ends spaces.
   */
  public static Text of(Object typed) {
    return typed instanceof Text text
        ? text
        : new Text(
            Normalizer.normalize(typed.toString(), Normalizer.Form.NFC)
                .codePoints()
                .mapToObj(Text::character)
                .toList());
  }

  private static Run character(int c) {
    int level = RAISED.indexOf(c) >= 0 ? 1 : LOWERED.indexOf(c) >= 0 ? -1 : 0;
    String shown =
        Character.isWhitespace(c)
            ? " "
            : isInvisible(c) ? Typeface.standIn(c) : Character.toString(c);
    return new Run(
        level == 0 ? shown : Normalizer.normalize(shown, Normalizer.Form.NFKC),
        Face.UPRIGHT,
        level);
  }

  private static boolean isInvisible(int c) {
    int type = Character.getType(c);
    return type == Character.CONTROL
        || type == Character.FORMAT
        || type == Character.SURROGATE
        || (c & 0xFFFE) == 0xFFFE;
  }

  /**
   * Our own prose, never a user's: between dollar signs letters are symbols, _{…} and ^{…} are
   * scripts, and each {@code @} stands for the next of the values, which are {@linkplain #of never
   * markup}.
   */
  public static Text formula(String source, Object... values) {
    List<Run> runs = new ArrayList<>();
    boolean mathematics = false;
    int level = 0;
    int next = 0;
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      switch (c) {
        case '$' -> mathematics = !mathematics;
        case '_' -> level = -1;
        case '^' -> level = 1;
        case '}' -> level = 0;
        case '{' -> {}
        case '@' -> {
          for (Run run : of(values[next++]).runs) {
            runs.add(level == 0 ? run : new Run(run.text, run.face, level));
          }
        }
        default -> {
          Face face = mathematics && Character.isLetter(c) ? Face.ITALIC : Face.UPRIGHT;
          runs.add(new Run(String.valueOf(c), face, level));
        }
      }
    }
    return new Text(runs);
  }

  /** A label in LaTeX, as its author wrote it. */
  public static Text markup(String source) {
    return new Text(List.of(new Run(source, Face.MARKUP, 0)));
  }

  /** The same text in bold. */
  public Text bold() {
    return new Text(runs.stream().map(run -> new Run(run.text, Face.BOLD, run.level)).toList());
  }

  /** The parts as in a sentence: a, b and c. */
  public static Text list(List<?> parts) {
    int last = parts.size() - 1;
    return last < 1
        ? join("", parts)
        : formula("@ and @", join(", ", parts.subList(0, last)), parts.get(last));
  }

  /** A long list without its middle: a, b, …, z. */
  public static Text abridged(List<?> parts) {
    return formula("@, @, …, @", parts.get(0), parts.get(1), parts.get(parts.size() - 1));
  }

  /** The parts that are not empty, with a separator between them. */
  public static Text join(String separator, List<?> parts) {
    List<Run> runs = new ArrayList<>();
    for (Object part : parts) {
      List<Run> more = of(part).runs;
      runs.addAll(runs.isEmpty() || more.isEmpty() ? List.of() : of(separator).runs);
      runs.addAll(more);
    }
    return new Text(runs);
  }

  /** This text and then another. */
  public Text plus(Object more) {
    return join("", List.of(this, more));
  }

  /** This text, and an aside in brackets unless that is empty. */
  public Text aside(Text aside) {
    return aside.isEmpty() ? this : formula("@ (@)", this, aside);
  }

  public boolean isEmpty() {
    return runs.isEmpty();
  }

  /** The width at a font size. */
  public double width(double size) {
    double width = 0;
    for (Run run : runs) {
      width += run.width(size);
    }
    return width;
  }

  /** The width of the widest line. */
  public static double width(List<Text> lines, double size) {
    double width = 0;
    for (Text line : lines) {
      width = Math.max(width, line.width(size));
    }
    return width;
  }

  /**
   * Lines no wider than given, broken at spaces, or else at punctuation. A value stays with its
   * name.
   */
  public List<Text> wrap(double width, double size) {
    if (width(size) <= width + 1e-6) {
      return isEmpty() ? List.of() : List.of(this);
    }
    List<Run> letters = new ArrayList<>();
    for (Run run : runs) {
      Stream<String> pieces =
          run.face == Face.MARKUP
              ? Stream.of(run.text)
              : run.text.codePoints().mapToObj(Character::toString);
      pieces.forEach(piece -> letters.add(new Run(piece, run.face, run.level)));
    }
    List<Text> lines = new ArrayList<>();
    int start = 0;
    while (start < letters.size()) {
      int end = start + 1;
      double used = letters.get(start).width(size);
      for (; end < letters.size(); end++) {
        used += letters.get(end).width(size);
        if (used > width + 1e-6) {
          break;
        }
      }
      end = end < letters.size() ? bestBreak(letters, start, end) : end;
      lines.add(new Text(letters.subList(start, end)));
      start = end < letters.size() && letters.get(end).text.equals(" ") ? end + 1 : end;
    }
    return lines;
  }

  /** The last of the best places, up to {@code end}, for a line to stop before. */
  private static int bestBreak(List<Run> letters, int start, int end) {
    int best = end;
    int bestMerit = 0;
    for (int i = start + 1; i <= end; i++) {
      String before = letters.get(i - 1).text;
      String after = i + 1 < letters.size() ? letters.get(i + 1).text : "";
      boolean binds = before.equals("=") || (after.length() == 1 && "=0123456789".contains(after));
      int merit =
          letters.get(i).text.equals(" ")
              ? (binds ? 2 : 3)
              : letters.get(i).text.equals("(") || "-=,/".contains(before) ? 1 : 0;
      if (merit >= bestMerit) {
        best = i;
        bestMerit = merit;
      }
    }
    return best;
  }

  @Override
  public String toString() {
    return runs.stream().map(Run::text).collect(Collectors.joining());
  }

  /** As a string, with Unicode's sub- and superscripts where it has them, else as x^y and x_y. */
  public String unicode() {
    StringBuilder out = new StringBuilder();
    // In one face, each script is a single run.
    for (Run run : bold().runs) {
      out.append(
          run.level == 0
              ? run.text
              : run.level > 0 ? script(run.text, RAISED, "^") : script(run.text, LOWERED, "_"));
    }
    return out.toString();
  }

  private static String script(String text, String scripts, String sign) {
    String plain = Normalizer.normalize(scripts, Normalizer.Form.NFKC);
    return text.chars().allMatch(c -> plain.indexOf(c) >= 0)
        ? text.chars()
            .mapToObj(c -> "" + scripts.charAt(plain.indexOf(c)))
            .collect(Collectors.joining())
        : sign + (text.length() > 1 ? "{" + text + "}" : text);
  }
}
