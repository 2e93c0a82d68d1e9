package org.quadbench.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.common.io.ByteSource;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.input.InputTable;
import org.quadbench.input.TableFormat;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;

class DataReaderTest {
  private static InputTable table(String text) {
    InputFile file = new InputFile("d.csv", ByteSource.wrap(text.getBytes(UTF_8)));
    return InputTable.of(file, TableFormat.of(org.quadbench.spi.Arguments.NONE), 0);
  }

  private static double[][] read(String text, String... columns) {
    InputTable table = table(text);
    return DataReader.read(
        table,
        columns.length == 0
            ? DataColumns.numeric(table)
            : DataColumns.chosen(table, List.of(columns)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b\n1.5,20\n-2,30\n0,45\n",
        "1.5 20\n-2 30\n0 45\n",
        "# a,b\n1.5,20\n-2,30\n# adapted\n0,45\n",
        "a,b\n1.5,20\n-2,30\na,b\n0,45\n",
        ",a,b\n7,1.5,20\n3,-2,30\n9,0,45\n",
        "Unnamed: 0,id,PM2.5,Na\n0,17,1.5,20\n1,4,-2,30\n2,8,0,45\n",
        "Plant data, 2024\n\nname,site,kind,a,b\nx,y,z,1.5,20\nw,i,n,-2,30\nA 1,1984,c,0,45\n",
        "name,a,b,note\n\"Lee, \"\"A\"\"\",1.5,20,\n\"two\nlines\",-2,30,\nc;d,0,45,\n",
        "date;a;b\n45356;1,5;20\n45357;-2;30\n45358;0;45\n",
        "when,a,b\n2024-03-05 10:00,1.5,20\n2024-03-05 11:00,-2,30\n2024-03-05 12:00,0,45\n",
        "\"a\" \"b\"\n\"Mazda RX4\" 1.5 20\n\"Fiat 128\" -2 30\n\"Valiant\" 0 45\n",
        "x,1.5,20\ny,-2,30\nz,0,45\n"
      })
  void everyLayoutGivesTheSameColumns(String text) {
    assertArrayEquals(new double[][] {{1.5, -2, 0}, {20, 30, 45}}, read(text));
  }

  @Test
  void whatIsLeftOutIsSaid() {
    assertEquals(
        List.of(
            "left out the text or empty columns 'name', 'site'",
            "left out the row numbers or dates in column 'id'; columns can keep them"),
        DataColumns.numeric(table("id,name,a,site\n1,Ann,0.5,north\n2,Bo,0.7,south\n")).notes());
    assertEquals(List.of(), DataColumns.numeric(table("index,a\n0.5,1\n1.5,2\n")).notes());
  }

  @Test
  void columnsAreChosenByNameOrNumberInTheOrderGiven() {
    String text = "id,Air temp,b,c\n1,0.5,NA,7\n2,0.25,3,8\n";
    assertArrayEquals(
        new double[][] {{7, 8}, {0.5, 0.25}, {1, 2}}, read(text, "4", "air TEMP", "id"));
  }

  static Stream<Arguments> mistakes() {
    return Stream.of(
        arguments("a,b\n1,2\n3,\n5,6\n7,8\n", "", "d.csv:3: in column 'b', a number is missing"),
        arguments("a,b\n1,NA\n3,NA\n5,6\n", "", "d.csv:2: in column 'b', 'NA' is not"),
        arguments("a,b\n1,nan\n3,nan\n", "", "d.csv:2: in column 'b', 'nan' is not"),
        arguments("a,b\n1,?\n3,4\n5,6\n", "", "d.csv:2: in column 'b', '?' is not"),
        arguments("a,b\n1,2\n3,high\n5,6\n", "", "d.csv:3: in column 'b', 'high' is not"),
        arguments("a,b\n1,\"1,024.5\"\n3,\"1,020.5\"\n", "", "'1,024.5' is not"),
        arguments("n,a\nx,1.5\ny,2\nTotal,3.5\n", "", "d.csv:4: the last row looks like totals"),
        arguments("colour,a\nred,1.5\n#ff0000,2\nblue,3\n", "", "d.csv:3: '#ff0000,2' may be"),
        arguments("land,2019,2020\nA,1.5,2.5\nB,3.5,4.5\n", "", "d.csv:1: 'land,2019,2020' may"),
        arguments("0,1.5\n1,2.5\n2,3.5\n", "", "row numbers or a coordinate"),
        arguments("a,b\nx,1\ny,2\n", "a", "d.csv:2: in column 'a', 'x' is not"),
        arguments("a,b\n1,2\n", "c", "there is no column 'c'; give a number from 1 to 2, or one"),
        arguments("a,a\n1,2\n", "a", "there are several columns 'a'"),
        arguments("a,b\n1,2\n", "a 1", "columns names 'a' twice"),
        arguments("0.5,".repeat(1001), "", "and this has 1001"),
        arguments("0.5\n".repeat(1_000_001), "", "d.csv:1000001: the table has more than"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("mistakes")
  void aMistakeIsNamedWithItsLine(String text, String columns, String expected) {
    String[] chosen = columns.isEmpty() ? new String[0] : columns.split(" ", -1);
    String message = assertThrows(BadInput.class, () -> read(text, chosen)).getMessage();
    assertTrue(message.contains(expected), message);
  }
}
