package org.quadbench.reports.drawing;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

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
      return (Typeface.SANS.width(shown) + (face == Face.ITALIC ? 0.06 : 0)) * size(size);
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

  /** The text as typed. Unicode's sub- and superscripts become real ones, and line ends spaces. */
  public static Text of(String typed) {
    List<Run> runs = new ArrayList<>();
    StringBuilder run = new StringBuilder();
    int level = 0;
    String text = Normalizer.normalize(typed, Normalizer.Form.NFC);
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int c = text.codePointAt(i);
      int next = RAISED.indexOf(c) >= 0 ? 1 : LOWERED.indexOf(c) >= 0 ? -1 : 0;
      if (next != level && !run.isEmpty()) {
        runs.add(new Run(run.toString(), Face.UPRIGHT, level));
        run.setLength(0);
      }
      level = next;
      String character = Character.toString(c);
      run.append(
          level != 0
              ? Normalizer.normalize(character, Normalizer.Form.NFKC)
              : Character.isWhitespace(c) ? " " : isInvisible(c) ? Typeface.standIn(c) : character);
    }
    if (!run.isEmpty()) {
      runs.add(new Run(run.toString(), Face.UPRIGHT, level));
    }
    return new Text(runs);
  }

  private static boolean isInvisible(int c) {
    int type = Character.getType(c);
    return type == Character.CONTROL
        || type == Character.FORMAT
        || type == Character.SURROGATE
        || (c & 0xFFFE) == 0xFFFE;
  }

  /** A mathematical symbol, in italics. */
  public static Text symbol(String letter) {
    return new Text(List.of(new Run(letter, Face.ITALIC, 0)));
  }

  /**
   * Our own prose, never a user's: between dollar signs letters are symbols, and _{…} and ^{…} are
   * scripts.
   */
  public static Text formula(String source) {
    Text text = EMPTY;
    boolean mathematics = false;
    int level = 0;
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      switch (c) {
        case '$' -> mathematics = !mathematics;
        case '_' -> level = -1;
        case '^' -> level = 1;
        case '}' -> level = 0;
        case '{' -> {}
        default -> {
          Face face = mathematics && Character.isLetter(c) ? Face.ITALIC : Face.UPRIGHT;
          text = text.plus(new Text(List.of(new Run(String.valueOf(c), face, level))));
        }
      }
    }
    return text;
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
  public static Text list(List<Text> parts) {
    int last = Math.max(0, parts.size() - 1);
    return join(
        " and ",
        List.of(join(", ", parts.subList(0, last)), join("", parts.subList(last, parts.size()))));
  }

  /** The parts that are not empty, with a separator between them. */
  public static Text join(String separator, List<Text> parts) {
    Text joined = EMPTY;
    for (Text part : parts) {
      joined = (joined.isEmpty() || part.isEmpty() ? joined : joined.plus(separator)).plus(part);
    }
    return joined;
  }

  /** This text and then another. */
  public Text plus(Text more) {
    List<Run> all = new ArrayList<>(runs);
    for (Run run : more.runs) {
      Run last = all.isEmpty() ? null : all.get(all.size() - 1);
      if (last != null && last.face == run.face && last.level == run.level) {
        all.set(all.size() - 1, new Run(last.text + run.text, run.face, run.level));
      } else {
        all.add(run);
      }
    }
    return new Text(all);
  }

  /** This text and then a typed one. */
  public Text plus(String typed) {
    return plus(of(typed));
  }

  /** This text with a superscript. */
  public Text raised(Text script) {
    return plus(script.at(1));
  }

  /** This text with a subscript. */
  public Text lowered(Text script) {
    return plus(script.at(-1));
  }

  private Text at(int level) {
    return new Text(runs.stream().map(run -> new Run(run.text, run.face, level)).toList());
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
      if (run.face == Face.MARKUP) {
        letters.add(run);
      } else {
        run.text
            .codePoints()
            .forEach(c -> letters.add(new Run(Character.toString(c), run.face, run.level)));
      }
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
      lines.add(EMPTY.plus(new Text(letters.subList(start, end))));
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
    for (Run run : EMPTY.plus(bold()).runs) {
      String scripts = run.level > 0 ? RAISED : LOWERED;
      int[] places =
          run.text
              .chars()
              .map(Normalizer.normalize(scripts, Normalizer.Form.NFKC)::indexOf)
              .toArray();
      if (run.level != 0 && Arrays.stream(places).allMatch(at -> at >= 0)) {
        Arrays.stream(places).forEach(at -> out.append(scripts.charAt(at)));
      } else {
        String script = run.text.length() > 1 ? "{" + run.text + "}" : run.text;
        out.append(run.level == 0 ? run.text : (run.level > 0 ? "^" : "_") + script);
      }
    }
    return out.toString();
  }
}
