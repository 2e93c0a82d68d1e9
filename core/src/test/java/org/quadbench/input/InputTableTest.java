package org.quadbench.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.io.ByteSource;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.numerics.Decimal;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;

class InputTableTest {
  private static InputTable table(byte[] bytes) {
    return InputTable.of(
        new InputFile("t", ByteSource.wrap(bytes)), TableFormat.of(Arguments.NONE), 0);
  }

  private static List<String> rows(InputTable table) {
    List<String> rows = new ArrayList<>();
    table.forEachRow(
        9,
        row ->
            rows.add(
                String.join(" ", IntStream.range(0, table.width()).mapToObj(row::text).toList())));
    return rows;
  }

  private static byte[] npy(String type, boolean byColumns, String shape, ByteBuffer numbers) {
    String header =
        "{'descr': '%s', 'fortran_order': %s, 'shape': (%s), }\n"
            .formatted(type, byColumns ? "True" : "False", shape);
    return ByteBuffer.allocate(10 + header.length() + numbers.capacity())
        .put(("\u0093NUMPY\1\0" + (char) header.length() + "\0" + header).getBytes(ISO_8859_1))
        .put(numbers.rewind())
        .array();
  }

  @Property(seed = "1", tries = 2000)
  void aPlainLineIsSplitAsTheParserSplitsIt(
      @ForAll @Chars({'1', 'a', ',', ';', ' ', '\t'}) @StringLength(max = 24) String line,
      @ForAll @IntRange(max = 3) int mark) {
    Separator separator = new Separator(",; \t".charAt(mark));
    int[] bounds = new int[50];
    int count = separator.split(line.getBytes(UTF_8), 0, line.length(), bounds);
    assertEquals(
        separator.cells(line),
        IntStream.range(0, count)
            .mapToObj(i -> line.substring(bounds[2 * i], bounds[2 * i + 1]))
            .toList());
  }

  @Property(seed = "1", tries = 3000)
  void numbersAreThoseOfTheSuiteFile(
      @ForAll @Chars({'0', '1', '9', '.', 'e', '-', '+', 'x', 'f'}) @StringLength(max = 5)
          String cell) {
    assertEquals(Decimal.read(cell), new CellNumbers().read(cell));
  }

  @Property(seed = "1", tries = 1000)
  void everySpellingOfADoubleReadsBackToTheBit(@ForAll long bits) {
    double x = Double.longBitsToDouble(bits * 0x9e3779b97f4a7c15L) + 0.0;
    String text = Decimal.of(x, 25);
    for (String spelling : List.of(text, text.replace('.', ','), text.replace('e', 'D'))) {
      assertEquals(Double.isFinite(x) ? x : Double.NaN, new CellNumbers().read(spelling));
    }
  }

  /** Near the middle between two doubles, the last of many digits decides. */
  @Property(seed = "1", tries = 3000)
  void roundingIsThatOfTheJdk(@ForAll long bits, @ForAll @IntRange(min = 1, max = 40) int digits) {
    double x = Math.abs(Double.longBitsToDouble(bits * 0x9e3779b97f4a7c15L));
    for (double below : new double[] {x, Math.scalb(x, 55 - Math.getExponent(x))}) {
      if (below < Double.MAX_VALUE) {
        BigDecimal middle = new BigDecimal(below).add(new BigDecimal(Math.ulp(below) / 2));
        for (RoundingMode mode : List.of(RoundingMode.UP, RoundingMode.DOWN)) {
          String text = middle.round(new MathContext(digits, mode)).toString();
          assertEquals(Double.parseDouble(text), new CellNumbers().read(text), text);
        }
      }
    }
  }

  @Test
  void fortranLeavesOutTheLetterOnlyBeforeThreeDigits() {
    assertEquals(1.5e-105, new CellNumbers().read("1.5-105"));
    assertEquals(1.5e105, new CellNumbers().read("1.5+105"));
    for (String cell :
        List.of(
            "1.5-10",
            "1-105",
            "1.5-010",
            "1.5105-",
            "1.5x105",
            "2024-01-02",
            "1234567:9",
            "0.1234/678")) {
      assertFalse(CellNumbers.isNumber(cell), cell);
    }
  }

  @Test
  void aQuotedCellMayHoldSeparatorsQuotesAndLineBreaks() {
    InputTable table =
        table("name,a\n\"one,\r\n# \"\"two\"\"\",1\n5\" plate,2\nc,3,4\nd,5\n".getBytes(UTF_8));
    List<String> rows = new ArrayList<>();
    BadInput mistake =
        assertThrows(BadInput.class, () -> table.forEachRow(9, row -> rows.add(row.text(0))));
    assertEquals(List.of("one,\r\n# \"two\"", "5\" plate", "d"), rows);
    assertTrue(mistake.getMessage().startsWith("t:5: "), mistake.getMessage());
  }

  @Test
  void noLineIsLostWhereTheBufferIsRefilled() {
    StringBuilder text = new StringBuilder("i,text\r\n");
    IntStream.range(0, 9000).forEach(i -> text.append(i + "," + "a".repeat(i % 1999) + "b\r\n"));
    InputTable table = table(text.toString().getBytes(UTF_8));
    assertTrue(table.countsRows(9000));
    assertFalse(table.countsRows(9001));
  }

  @ParameterizedTest
  @CsvSource({"<f8", ">f8", "<f4", "<i8", ">i4", "<i2", "|i1", "|u1"})
  void anArrayIsReadInEitherOrder(String type) {
    int size = type.charAt(2) - '0';
    ByteBuffer numbers =
        ByteBuffer.allocate(6 * size)
            .order(type.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    for (int value : new int[] {1, 2, 3, 4, 5, -6}) {
      switch (type.substring(1)) {
        case "f8" -> numbers.putDouble(value);
        case "f4" -> numbers.putFloat(value);
        case "i8" -> numbers.putLong(value);
        case "i4" -> numbers.putInt(value);
        case "i2" -> numbers.putShort((short) value);
        default -> numbers.put((byte) value);
      }
    }
    String last = type.contains("u") ? "250" : "-6";
    assertEquals(
        List.of("1 2", "3 4", "5 " + last), rows(table(npy(type, false, "3, 2", numbers))));
    assertEquals(List.of("1 4", "2 5", "3 " + last), rows(table(npy(type, true, "3, 2", numbers))));
    assertEquals(6, rows(table(npy(type, false, "6,", numbers))).size());
    List<InputRow.Gap> gaps = new ArrayList<>();
    table(npy(type, false, "2, 3, 1", numbers)).forEachRow(9, row -> gaps.add(row.gap()));
    assertEquals(3, gaps.indexOf(InputRow.Gap.MATRIX));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "<f8; 3, 2; cut short",
        "<f8; 1,; more than one array",
        "<c16; 1,; must hold float64",
        "|O; 2,; must hold float64",
        "<f8; 0, 2; empty",
        "<f8; 2,; t, row 2: 'NaN' is not a finite number"
      })
  void anArrayThatIsNoTableIsRefused(String type, String shape, String expected) {
    ByteBuffer numbers =
        ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN).putDouble(1).putDouble(Double.NaN);
    String message =
        assertThrows(
                BadInput.class,
                () -> table(npy(type, false, shape, numbers)).forEachRow(9, row -> row.number(0)))
            .getMessage();
    assertTrue(message.contains(expected), message);
  }
}
