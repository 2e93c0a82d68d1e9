package org.quadbench.reports.drawing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
  @Property(seed = "1", tries = 200)
  void wrappingKeepsEveryLetterWithinTheWidth(
      @ForAll @StringLength(max = 60) String typed,
      @ForAll @IntRange(min = 45, max = 200) int width) {
    Text text = Text.of(typed + " and some words " + typed);
    List<Text> lines = text.wrap(width, 7);
    assertTrue(Text.width(lines, 7) <= width + 1e-6);
    assertEquals(
        text.toString().replace(" ", ""), Text.join("", lines).toString().replace(" ", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "order 1, N = 16; order 1, N = 1; order 1,|N = 16",
        "halton(scramble=true); halton(scramble=t; halton(scramble=|true)",
        "Ermakov-Zolotukhin; Ermakov-Zolotukh; Ermakov-|Zolotukhin"
      })
  void linesBreakBetweenWordsAndKeepAValueWithItsName(String typed, String fitting, String lines) {
    assertEquals(
        lines, Text.join("|", Text.of(typed).wrap(Text.of(fitting).width(7), 7)).toString());
  }

  @Test
  void unicodeScriptsBecomeRealOnes() {
    assertEquals("σ_{N+1} e₁₀", Text.formula("$σ_{N+1} e_{10}$").unicode());
    assertEquals(Text.formula("x_{1}N^{−2}"), Text.of("x₁N⁻²"));
  }

  @ParameterizedTest
  @CsvSource({
    "0.5, 0.500",
    "999.9, 1000",
    "0.09996, 0.100",
    "-1.234e-7, −1.23×10−7",
    "0, 0",
    "NaN, –"
  })
  void tablesHaveThreeDigits(double x, String printed) {
    assertEquals(printed, Numerals.tabular(x, 3).toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "0.99962; 0.99955; 0.9997; 0.99962 [0.99955, 0.99970]",
        "0.5; 0.4; Infinity; 0.500 [0.400, ∞]",
        "1; 0.999999; 1.000001; 1.00",
        "2e-7; 1e-7; 3e-7; 2.00 [1.00, 3.00]×10−7",
        "NaN; 0; 1; –"
      })
  void aRatioHasTheDigitsThatTellItFromOne(double x, double low, double high, String printed) {
    assertEquals(printed, Numerals.ratio(x, low, high).toString());
  }

  @Test
  void theValuesOfAFormulaAreNeverMarkup() {
    assertEquals(Text.of("a $x_{1}$ @ 3"), Text.formula("a @ @", "$x_{1}$ @", 3));
  }
}
