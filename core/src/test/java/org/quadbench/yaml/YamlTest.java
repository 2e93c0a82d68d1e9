package org.quadbench.yaml;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Value;

class YamlTest {
  private static String refusal(String text) {
    return assertThrows(BadInput.class, () -> Yaml.parse("f", text)).getMessage();
  }

  @Test
  void keepsLinesRepeatedKeysAndTheTextAsTyped() {
    assertEquals(
        new Value.Entries(
            List.of(
                new Value.Entry(new Value.Text("a", 2), new Value.Text("1.50", 2)),
                new Value.Entry(
                    new Value.Text("a", 3),
                    new Value.Items(List.of(new Value.Text("no", 4), new Value.Text("", 5)), 4))),
            2),
        Yaml.parse("f", "# note\r\na: 1.50\r\na:\r\n- no\r\n- ~\r\n---\r\n"));
  }

  @Test
  void anAliasIsItsAnchorsValue() {
    List<Value> items = Yaml.parse("f", "[&x {a: 1}, *x]").items();
    assertEquals(items.get(0), items.get(1));
  }

  @Test
  void refusesAliasesThatMultiply() {
    StringBuilder text = new StringBuilder("a0: &a0 [x, x]\n");
    for (int i = 1; i < 30; i++) {
      text.append("a" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ", ").repeat(9) + "]\n");
    }
    assertTrue(refusal(text.toString()).contains("with aliases written out"));
  }

  @Test
  void refusesDeepNestingAlsoThroughAliases() {
    assertTrue(refusal("[".repeat(100_000)).contains("nested deeper"));
    String twenty = "[".repeat(20) + "%s" + "]".repeat(20);
    assertTrue(
        refusal("a: &a " + twenty.replace("%s", "x") + "\nb: " + twenty.replace("%s", "*a"))
            .startsWith("f, line 2: nested deeper"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a: 1;b: &x [*x]|f, line 2: no finished anchor &x",
        "a: 1;---;b: 2|f, line 3: a second document",
        "a: 1;b: [1, 2;c: 3|f, line 3: not valid YAML",
        "a: 1;[b]: 2|f, line 2: a key must be a name",
        "a: 1;b: x\u0007y|f, line 2: YAML does not allow the character U+0007"
      })
  void saysWhereTheSyntaxIsWrong(String lines, String start) {
    String message = refusal(lines.replace(';', '\n'));
    assertTrue(message.startsWith(start), message);
  }

  @Property(seed = "1", tries = 3000)
  void anyTextIsReadOrIsBadInput(
      @ForAll
          @StringLength(max = 14)
          @Chars({
            'a', '1', ' ', '\n', '\t', ':', '-', '[', ']', '{', '}', ',', '&', '*', '!', '"', '\\',
            'U', 'x', '%', '|', '?', '#'
          })
          String text) {
    try {
      assertTrue(Yaml.parse("f", text).line() >= 1);
    } catch (BadInput e) {
      assertTrue(e.getMessage().startsWith("f"), e.getMessage());
    }
  }

  @ParameterizedTest
  @CsvSource({"sobolev,periodic-sobolev", "gausian,gaussian", "oqk,okq", "EZQ,ez"})
  void suggestsTheNearestName(String typed, String meant) {
    List<String> known = List.of("bh", "ez", "gaussian", "okq", "periodic-sobolev");
    assertTrue(Names.unknown("name", typed, known).contains("did you mean '" + meant + "'?"));
  }

  @Test
  void aLabelIsNotTakenForOneInAnotherLetterCase() {
    assertEquals(Optional.of("okq"), Names.match("okq", List.of("OKQ", "okq")));
    assertEquals(Optional.of("OKQ"), Names.match("Okq", List.of("OKQ", "okq")));
  }
}
