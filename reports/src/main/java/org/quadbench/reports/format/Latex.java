package org.quadbench.reports.format;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Map;
import java.util.TreeMap;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.drawing.Typeface;

/** Text as ASCII source that prints as typed in any LaTeX document, whatever its font encoding. */
public final class Latex {
  /** Pairs of a character and its source. */
  private static final Map<Integer, String> SPECIAL =
      table(
          """
          # \\# % \\% & \\& _ \\_ { \\ensuremath{\\{} } \\ensuremath{\\}} ~ \\textasciitilde{} ^ \\textasciicircum{}
          " {\\ttfamily\\char34} ` \\textquoteleft{} ! {!} ? {?} – \\textendash{} — \\textemdash{} … \\dots{}
          ‘ \\textquoteleft{} ’ \\textquoteright{} “ \\textquotedblleft{} ” \\textquotedblright{}
          ß \\ss{} ø \\o{} Ø \\O{} æ \\ae{} Æ \\AE{} œ \\oe{} Œ \\OE{} ł \\l{} Ł \\L{} ı \\i{} ο o
          Α A Β B Ε E Ζ Z Η H Ι I Κ K Μ M Ν N Ο O Ρ P Τ T Χ X
          """);

  private static final Map<Integer, String> MATHEMATICS =
      table(
          """
          $ \\$ \\ \\backslash < < > > | | − - × \\times · \\cdot ± \\pm ÷ \\div ≤ \\leq ≥ \\geq ≠ \\neq ≈ \\approx
          ∞ \\infty √ \\surd ∑ \\sum ∏ \\prod ∫ \\int ∂ \\partial ∇ \\nabla ∈ \\in ∝ \\propto ∼ \\sim ‖ \\| ℓ \\ell
          → \\rightarrow ← \\leftarrow ↑ \\uparrow ↓ \\downarrow ⟨ \\langle ⟩ \\rangle ⊗ \\otimes ° ^\\circ ′ '
          † \\dagger ‡ \\ddagger • \\bullet µ \\mu α \\alpha β \\beta γ \\gamma δ \\delta ε \\varepsilon ϵ \\epsilon
          ζ \\zeta η \\eta θ \\theta ι \\iota κ \\kappa λ \\lambda μ \\mu ν \\nu ξ \\xi π \\pi ρ \\rho σ \\sigma
          ς \\varsigma τ \\tau υ \\upsilon φ \\varphi ϕ \\phi χ \\chi ψ \\psi ω \\omega Γ \\Gamma Δ \\Delta Θ \\Theta
          Λ \\Lambda Ξ \\Xi Π \\Pi Σ \\Sigma Υ \\Upsilon Φ \\Phi Ψ \\Psi Ω \\Omega
          """);

  private static final String ACCENTS =
      "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327";
  private static final String ACCENT_COMMANDS = "`'^~=u.\"rHvc";

  private Latex() {}

  private static Map<Integer, String> table(String pairs) {
    Map<Integer, String> table = new TreeMap<>();
    String[] words = pairs.strip().split("\\s+", -1);
    for (int i = 0; i < words.length; i += 2) {
      table.put(words[i].codePointAt(0), words[i + 1]);
    }
    return table;
  }

  /** A figure's caption, for {@code \input} in its environment. */
  public static byte[] caption(Text text) {
    return ("\\caption{" + of(text) + "}\n").getBytes(StandardCharsets.UTF_8);
  }

  /** The source of a text. Only an author's own markup is passed on as it is. */
  public static String of(Text text) {
    StringBuilder source = new StringBuilder();
    int level = 0;
    for (Text.Run run : text.runs()) {
      if (run.level() != level) {
        source.append(level != 0 ? "}" : "");
        level = run.level();
        source.append(level > 0 ? "\\textsuperscript{" : level < 0 ? "\\textsubscript{" : "");
      }
      String typed = run.text();
      StringBuilder letters = new StringBuilder();
      for (int i = 0; i < typed.length(); i = typed.offsetByCodePoints(i, 1)) {
        // Twice the same of these would be a ligature.
        boolean ligature =
            i > 0 && typed.charAt(i) == typed.charAt(i - 1) && "-',".indexOf(typed.charAt(i)) >= 0;
        letters.append(ligature ? "\\kern0pt" : "").append(character(typed.codePointAt(i)));
      }
      source.append(
          switch (run.face()) {
            case UPRIGHT -> letters;
            case ITALIC -> "\\ensuremath{" + letters + "}";
            case BOLD -> "{\\bfseries\\boldmath " + letters + "}";
            case MARKUP -> "{" + typed + "}";
          });
    }
    return source.append(level != 0 ? "}" : "").toString();
  }

  private static String character(int c) {
    if (SPECIAL.containsKey(c)) {
      return SPECIAL.get(c);
    }
    if (MATHEMATICS.containsKey(c)) {
      return "\\ensuremath{" + MATHEMATICS.get(c) + "}";
    }
    if (c < 0x7F) {
      return Character.toString(c);
    }
    if (Character.isSpaceChar(c)) {
      return "~";
    }
    String parts = Normalizer.normalize(Character.toString(c), Normalizer.Form.NFD);
    int accent =
        parts.length() == 2 && parts.charAt(0) < 0x7F && Character.isLetter(parts.charAt(0))
            ? ACCENTS.indexOf(parts.charAt(1))
            : -1;
    return accent < 0
        ? Typeface.standIn(c)
        : "\\" + ACCENT_COMMANDS.charAt(accent) + "{" + parts.charAt(0) + "}";
  }
}
