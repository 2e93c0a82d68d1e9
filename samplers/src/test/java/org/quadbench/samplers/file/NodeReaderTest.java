package org.quadbench.samplers.file;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.common.io.ByteSource;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Decimal;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Factory;
import org.quadbench.spi.InputFile;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Types;

class NodeReaderTest {
  /** The whole line, where no domain check comes to the rescue of a misreading. */
  private record Everywhere() implements Marginal {
    @Override
    public double lower() {
      return Double.NEGATIVE_INFINITY;
    }

    @Override
    public double upper() {
      return Double.POSITIVE_INFINITY;
    }

    @Override
    public double quantile(double u) {
      return Math.log(u / (1 - u));
    }

    @Override
    public double density(double x, double fromLower, double fromUpper) {
      return 0.5 / (1 + Math.cosh(x));
    }
  }

  private static InputFile file(String text) {
    return new InputFile("n.csv", ByteSource.wrap(text.getBytes(StandardCharsets.UTF_8)));
  }

  private static List<Nodes> read(String text, int dimension) {
    return NodeReader.read(
        file(text), new Measure(Collections.nCopies(dimension, new Everywhere())));
  }

  private static double[][] points(Nodes nodes) {
    return IntStream.range(0, nodes.size()).mapToObj(nodes::point).toArray(double[][]::new);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x1,x2\n0.25,-0.5\n0.125,1.5\n0.75,0.001\n",
        "2.500000000000000000e-01 -5.000000000000000000e-01\n1.25e-01 1.5e+00\n7.5e-01 1.0e-03\n",
        "# x1 x2\n0.25,-0.5\n0.125,1.5\n0.75,0.001\n# the end\n",
        "# Made on 3 May, by hand\n# x2,x1\n-0.5 0.25\n1.5 0.125\n0.001 0.75\n",
        ",0,1\n0,0.25,-0.5\n1,0.125,1.5\n2,0.75,0.001\n",
        ",x1,x2\n7,0.25,-0.5\n3,0.125,1.5\n9,0.75,0.001\n",
        ",Unnamed: 0,a,b\n0,0,0.25,-0.5\n1,1,0.125,1.5\n2,2,0.75,0.001\n",
        "0,0.25,-0.5\n1,0.125,1.5\n2,0.75,0.001\n",
        "\"\",\"V1\",\"V2\"\n\"1\",0.25,-0.5\n\"2\",0.125,1.5\n\"3\",0.75,1e-03\n",
        "\"\";\"V1\";\"V2\"\n\"1\";0,25;-0,5\n\"2\";0,125;1,5\n\"3\";0,75;0,001\n",
        "\"V1\" \"V2\"\n\"1\" 0.25 -0.5\n\"2\" 0.125 1.5\n\"3\" 0.75 0.001\n",
        "   2.5000000e-01  -5.0000000e-01\n   1.2500000e-01   1.5000000e+00\n   7.5000000e-01   1.0000000e-03\n",
        "   2.5e-01\t  -5.0e-01\t\n   1.25e-01\t   1.5e+00\t\n   7.5e-01\t   1.0D-03\t\n",
        "\ufeffMy nodes, 2024;;\r\n;;\r\nX1;X2;\r\n0,25;−0,5;\r\n0,125;1,5;\r\n0,75;1,00E-03;\r\n;;\r\n;;\r\n",
        "Nodes\r0.25,-0.5\r\r0.125,1.5\r0.75,0.001",
        "N,3\ny,x\n-0.5,0.25\n1.5,0.125\n0.001,0.75\n",
        "3 nodes for 5\" plates\nu, v\n.25, -.5\n+.125, 1.5\n.75, 1e-3\n",
        "0,25 -0,5\n0,125 1,5\n0,75 0,001\n",
        "\"0,25\",\"-0,5\"\n\"0,125\",\"1,5\"\n\"0,75\",\"0,001\"\n",
        "No.,x1,x2\n1,0.25,-0.5\n2,0.125,1.5\n3,0.75,0.001\n"
      })
  void everyProgramGivesTheSamePlane(String text) {
    List<Nodes> sets = read(text, 2);
    assertEquals(1, sets.size());
    assertArrayEquals(
        new double[][] {{0.25, -0.5}, {0.125, 1.5}, {0.75, 0.001}}, points(sets.get(0)));
    assertTrue(sets.get(0).weights().isEmpty());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.25\n-1.5\n2\n",
        "Lengthscale 0.5\n\"\"\nx1\n0.25\n-1.5\n2\n",
        "x1,Remarks\n0.25,first\n-1.5,\n2,\n",
        "x1\n0,25\n-1,5\n2\n",
        "0,25\r\n-1,5\r\n2\r\n\r\n",
        "Nodes of 3 May 2024\n\nvalue\n2,5E-01\n-1,5\n2\n",
        "Run 3\n0.25\n-1.5\n2\n",
        "2024-05-03\n0.25\n-1.5\n2\n",
        ",0\n0,0.25\n1,-1.5\n2,2.0\n",
        "0,0.25\n1,-1.5\n2,2.0\n",
        "\"\",\"x\"\n\"1\",0.25\n\"2\",-1.5\n\"3\",2\n",
        "\"x\"\n\"1\",0.25\n\"2\",-1.5\n\"3\",2\n"
      })
  void everyProgramGivesTheSameLine(String text) {
    assertArrayEquals(new double[][] {{0.25}, {-1.5}, {2}}, points(read(text, 1).get(0)));
  }

  static Stream<Arguments> mistakes() {
    return Stream.of(
        arguments("x1,x2\n0.1,0.2\n\n0.3\n0.5,0.6\n", 2, "n.csv:4: '0.3' fills 1 of the columns"),
        arguments("0.1\n0.3,0.4\n0.5,0.6\n", 2, "n.csv:1: '0.1' fills 1 of the columns"),
        arguments("0.1,0.2\n0.3,0.4\n0.5", 2, "n.csv:3: '0.5' fills 1 of the columns"),
        arguments("about 0.1\n0.3\n0.5\n", 1, "n.csv:1: 'about 0.1' fills 2"),
        arguments("nan\n0.3\n0.5\n", 1, "n.csv:1: 'nan' is not a finite number"),
        arguments("0.1x\n0.3\n0.5\n", 1, "n.csv:1: '0.1x' is not"),
        arguments("abc,0.1\n0.3,0.4\n0.5,0.6\n", 2, "n.csv:1: 'abc' is not"),
        arguments("x1\nabc\n0.3\n", 1, "n.csv:2: 'abc' is not"),
        arguments("0.1\n#DIV/0!\n0.5\n", 1, "n.csv:2: '#DIV/0!' is not"),
        arguments("x1\n0.1\n1e999\n", 1, "n.csv:3: '1e999' is not"),
        arguments("x1\n0.1\n\"\"\n0.5\n0.7\n", 1, "n.csv:3:"),
        arguments(",0.2\n0.3,0.4\n0.5,0.6\n", 2, "n.csv:1: a number is missing"),
        arguments("x1\n0.1\nx1\n0.3\n", 1, "n.csv:3: 'x1' is not"),
        arguments("x1,x2\n0.1,0.2\n", 1, "n.csv:1: the nodes have dimension 2"),
        arguments("0.1,0.2\n0.3,0.4\n", 1, "weight or set column needs a header"),
        arguments("x1,weight\n0.1,0.2\n", 2, "n.csv:1: the nodes have dimension 1"),
        arguments("x1,wieght\n0.1,0.2\n", 2, "'wieght' does not fit"),
        arguments("x1,x3\n0.1,0.2\n", 2, "'x3' does not fit"),
        arguments("x1,w,weight\n0.1,0.2,0.3\n", 1, "twice"),
        arguments("set,x1\na,0.1\n,0.2\n", 1, "n.csv:3: the label of the set is missing"),
        arguments("0,0.1\n1,0.2\n2,0.3\n", 2, "row numbers or a coordinate"),
        arguments("0,25\n1,75\n0,5\n", 2, "decimal comma"),
        arguments("0,5\n1,7\n2,9\n", 1, "decimal comma"),
        arguments("x1\n0,25\n1,75\n", 2, "the nodes have dimension 1"),
        arguments("0\n0.25\n0.5\n", 1, "column numbers of pandas"),
        arguments("0,1\n0.25,0.5\n", 2, "column numbers of pandas"),
        arguments("x1;x2\n0.5;1,234\n", 2, "mixes decimal points"),
        arguments("x1\n", 1, "no row of numbers"),
        arguments("\n# nothing\n", 1, "no row of numbers"),
        arguments("x\0001\0", 1, "not UTF-8"),
        arguments("x1\n" + "0.5\n".repeat(100_001), 1, "n.csv:100002: a set has at most"),
        arguments("\n".repeat(NodeReader.MOST_LINES + 1), 1, "at most 2000000 lines"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("mistakes")
  void aMistakeIsNamedWithItsLine(String text, int dimension, String expected) {
    String message = assertThrows(BadInput.class, () -> read(text, dimension)).getMessage();
    assertTrue(message.contains(expected), message);
  }

  @Test
  void theDomainIsClosedAndEveryNodeOutsideIsNamed() {
    Measure cube = Measure.uniform(1);
    assertEquals(3, NodeReader.read(file("0\n0.5\n1\n"), cube).get(0).size());
    assertEquals(
        "n.csv:2: x1 = 1.5 is outside the kernel's domain [0, 1]\n"
            + "n.csv:3: x1 = -0.1 is outside the kernel's domain [0, 1]",
        assertThrows(BadInput.class, () -> NodeReader.read(file("0.5\n1.5\n-0.1"), cube))
            .getMessage());
  }

  @Test
  void setsKeepTheirOrderAndTheirWeights() {
    InputFile file = file("Set,Weight,x1\n\"b, \\1\",2,0.1\na,3,0.2\n\"b, \\1\",-4,0.3\nc,5,0.4\n");
    Definition<Factory<Sampler>> definition = FileSampler.DEFINITION;
    Sampler sampler =
        definition
            .maker()
            .apply(
                org.quadbench.spi.Arguments.NONE.with(Parameter.of("path", "", Types.file()), file))
            .on(Kernel.on(Measure.uniform(1)));
    assertTrue(sampler.weighted());
    assertEquals(List.of(2, 1, 1), sampler.sets().stream().map(Nodes::size).toList());
    assertArrayEquals(new double[] {2, -4}, sampler.sets().get(0).weights().orElseThrow());
    assertArrayEquals(new double[] {0.2}, sampler.draw(1, Rng.keyed("")).point(0));
    assertThrows(NotApplicable.class, () -> sampler.check(3));
  }

  @Property(seed = "1", tries = 100)
  void aPrintedRuleReadsBackToTheBit(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 6) int n,
      @ForAll @IntRange(min = 1, max = 4) int dimension) {
    Rng rng = Rng.keyed(Long.toString(seed));
    StringBuilder text = new StringBuilder();
    IntStream.rangeClosed(1, dimension).forEach(axis -> text.append("x").append(axis).append(','));
    text.append("weight\r\n");
    double[][] rows = new double[n][dimension + 1];
    for (double[] row : rows) {
      Arrays.setAll(
          row,
          a ->
              rng.nextInt(3) == 0
                  ? rng.nextInt(3)
                  : Math.scalb(rng.normal(), rng.nextInt(200) - 100));
      text.append(
          Arrays.stream(row).mapToObj(Decimal::of).collect(Collectors.joining(",", "", "\r\n")));
    }
    Nodes nodes = read(text.toString(), dimension).get(0);
    assertEquals(n, nodes.size());
    for (int i = 0; i < n; i++) {
      assertArrayEquals(Arrays.copyOf(rows[i], dimension), nodes.point(i));
      assertEquals(rows[i][dimension], nodes.weights().orElseThrow()[i]);
    }
  }
}
