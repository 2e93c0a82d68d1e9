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
import org.quadbench.spi.Choice;
import org.quadbench.spi.InputFile;
import org.quadbench.spi.InputFiles;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Types;
import org.quadbench.spi.Value;
import org.quadbench.vocabulary.NormalMarginal;

class NodeReaderTest {
  /** The whole line, where no domain check comes to the rescue of a misreading. */
  private static final Marginal EVERYWHERE = new NormalMarginal(0, 1);

  private static InputFile file(String text) {
    return new InputFile("n.csv", ByteSource.wrap(text.getBytes(StandardCharsets.UTF_8)));
  }

  /** The parameters are names and values in turn, and a list's items are parted by spaces. */
  private static Sampler sampler(String text, Measure measure, String... parameters) {
    ParameterType.Context files =
        new ParameterType.Context() {
          @Override
          public InputFile file(String content) {
            return NodeReaderTest.file(content);
          }

          @Override
          public <P> Choice<P> plugin(Kind<P> kind, Value value) {
            throw new AssertionError();
          }
        };
    org.quadbench.spi.Arguments arguments =
        org.quadbench.spi.Arguments.NONE.with(
            Parameter.of("path", "", Types.files()), new InputFiles("", List.of(file(text))));
    for (Parameter<?> parameter : FileSampler.DEFINITION.parameters()) {
      int at = List.of(parameters).indexOf(parameter.name());
      if (at >= 0) {
        arguments = with(arguments, parameter, parameters[at + 1], files);
      }
    }
    return FileSampler.DEFINITION.maker().apply(arguments).on(Kernel.on(measure));
  }

  private static <T> org.quadbench.spi.Arguments with(
      org.quadbench.spi.Arguments arguments,
      Parameter<T> parameter,
      String text,
      ParameterType.Context files) {
    Value value =
        parameter.type().takesList()
            ? new Value.Items(
                Stream.of(text.split(" ")).<Value>map(item -> new Value.Text(item, 1)).toList(), 1)
            : new Value.Text(text, 1);
    return arguments.with(parameter, parameter.type().read(value, files));
  }

  private static List<Nodes> read(String text, int dimension, String... parameters) {
    return sampler(text, new Measure(Collections.nCopies(dimension, EVERYWHERE)), parameters)
        .sets();
  }

  private static List<Integer> sizes(String text, String... parameters) {
    return read(text, 1, parameters).stream().map(Nodes::size).toList();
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
        arguments("x1\n0.1\nx1\n0.3\n", 1, "n.csv:3: the header stands here again"),
        arguments("# x1\n0.1\n# x1\n0.3\n", 1, "n.csv:3: the header stands here again"),
        arguments("0.1\n0.2\n\n0.3\n0.4\n", 1, "n.csv:3: an empty line stands between rows"),
        arguments("0.1\n% next\n0.3\n", 1, "n.csv:2: a comment stands between rows"),
        arguments("2\n0.1\n0.3\n", 1, "add skip: 1 to pass over it, or skip: 0"),
        arguments("2 2\n0 0\n0.5 0.5\n", 2, "n.csv:1: '2 2' may be a row, or sizes"),
        arguments("3\n0.1 0.2\n0.3 0.4\n0.5 0.6\n", 2, "add skip: 1"),
        arguments("tensor(0.1),tensor(0.2)\n0.3,0.4\n0.5,0.6\n", 2, "n.csv:1: 'tensor(0.1)' is"),
        arguments("x=1\n0.3\n0.5\n", 1, "n.csv:1: 'x=1' is not"),
        arguments("u,v\n?,?\n0.3,0.4\n0.5,0.6\n", 2, "n.csv:2: '?' is not"),
        arguments("set,x1\nB,0.3\n%1,0.1\n", 1, "n.csv:3: '%1,0.1' may be a comment"),
        arguments("set,x1\n#1,0.3\n#2,0.1\n", 1, "comments: false"),
        arguments("set,x1\nfine,0.3\nFine,0.1\n", 1, "n.csv:3: the labels 'fine' and 'Fine'"),
        arguments("set,x1\n\u00e9,0.3\ne\u0301,0.1\n", 1, "Unicode form"),
        arguments("n,x1\n2,0.1\n2,0.2\n2,0.3\n2,0.4\n", 1, "has 4 rows, and its n is 2"),
        arguments("x1;x2\n1,234;5\n7;12,000\n", 2, "n.csv:2: the comma in '1,234'"),
        arguments("x,w\n-1,0.886227\n1,0.886227\n", 1, "n.csv:2: the weights of the set"),
        arguments("x1;x2\n1.234;5\n7;12.000\n", 2, "add decimal: point"),
        arguments("set,x1\na,0.1\na,0.2\nTotal,0.3\n", 1, "n.csv:4: the last row looks like"),
        arguments("set,x1\na.,0.1\na,0.2\n", 1, "n.csv:3: the labels 'a.' and 'a'"),
        arguments("x,w\n-1,1\n0,1\n1,1\n", 1, "the number of nodes"),
        arguments("x,y,w\n0,0,6.2831853\n", 2, "(2π)^(d/2)"),
        arguments("x,y,z,w\n0,0,1,12.566\n", 3, "4π"),
        arguments("set,x,w\na,0,1\nb,0,1\nc,0,2\n", 1, "n.csv:4: the weights"),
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
        arguments("x1\n" + "0\n".repeat(2_000_001), 1, "n.csv:2000002: the table has more than"),
        arguments("0.5\n" + "1".repeat(1_100_000), 1, "n.csv:2: a line has at most"));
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
    assertEquals(3, sampler("0\n0.5\n1\n", cube).sets().get(0).size());
    String advice = " domain [0, 1]; for nodes on another interval, add domain: [a, b]";
    assertEquals(
        "n.csv:2: x1 = 1.5 is outside the kernel's"
            + advice
            + "\nn.csv:3: x1 = -0.1 is outside the kernel's"
            + advice,
        assertThrows(BadInput.class, () -> sampler("0.5\n1.5\n-0.1", cube)).getMessage());
  }

  @Property(seed = "1", tries = 100)
  void aStatedDomainGoesOntoTheBoxEndToEnd(@ForAll long seed) {
    Rng rng = Rng.keyed(Long.toString(seed));
    double a = Math.scalb(rng.normal(), rng.nextInt(20) - 10);
    double b = a + Math.scalb(0.5 + rng.uniform(), rng.nextInt(20) - 10);
    String text = "x\n" + Decimal.of(a) + "\n" + Decimal.of(b) + "\n" + Decimal.of(a + (b - a) / 4);
    String domain = Decimal.of(a) + " " + Decimal.of(b);
    Nodes nodes = sampler(text, Measure.uniform(1), "domain", domain).sets().get(0);
    assertEquals(0, nodes.point(0)[0]);
    assertEquals(1, nodes.point(1)[0]);
    assertEquals(0.25, nodes.point(2)[0], 1e-9);
    assertThrows(NotApplicable.class, () -> read(text, 1, "domain", domain));
  }

  @Test
  void aParameterSettlesEachDoubt() {
    assertEquals(List.of(2, 3), sizes("0.1\n0.2\n\n0.3\n0.4\n0.5\n\n", "sets", "blocks"));
    assertEquals(List.of(1, 2), sizes("x\n0.1\nx\n0.3\n0.4\n", "sets", "blocks"));
    assertEquals(List.of(2), sizes("0.1\n#\n0.3\n", "sets", "one"));
    assertEquals(List.of(2), sizes("set,x\na,0.1\nb,0.3\n", "sets", "one"));
    assertEquals(List.of(2), sizes("2\n0.1\n0.3\n", "skip", "1"));
    assertEquals(List.of(3), sizes("2\n0.1\n0.3\n", "skip", "0"));
    assertEquals(List.of(1, 2), sizes("set,x\n#1,0.1\nb,0.3\nb,0.4\n", "comments", "false"));
    assertEquals(List.of(2), sizes("set,x\n#1,0.1\nb,0.3\nb,0.4\n", "comments", "true"));
    assertEquals(List.of(2, 1), sizes("7 0.1 a\n9 0.2 a\n9 0.3 b\n", "columns", "skip x1 set"));
    assertEquals(1.7, read("0,5\n1,7\n2,9\n", 1, "decimal", "comma").get(0).point(1)[0]);
    assertEquals(7, read("0,5\n1,7\n2,9\n", 1, "decimal", "point").get(0).point(1)[0]);
    assertArrayEquals(new double[] {0.25, 0.75}, weights("x,w\n0,.5\n1,1.5", "normalise", "true"));
    assertArrayEquals(new double[] {0.5, 1.5}, weights("x,w\n0,.5\n1,1.5", "normalise", "false"));
  }

  @Test
  void whatIsNotInDoubtNeedsNoParameter() {
    assertEquals(List.of(3), sizes("0.1\r\r\n0.2\r\r\n0.3\r\r\n"));
    assertEquals(List.of(2), sizes("x1\n0.1\n#0.2\n\n0.3\n"));
    assertEquals(List.of(3), sizes("n,x,w\n1,0.1,0.2\n2,0.2,0.3\n3,0.3,0.5\n"));
    assertEquals(List.of(1, 2), sizes("n,x\n1,0.1\n2,0.2\n2,0.3\n"));
    assertArrayEquals(new double[] {0, 1, 2}, read("a,b,c\n0,1,2\n.5,1,2\n", 3).get(0).point(0));
    assertArrayEquals(new double[] {0.5, 3}, read("m,n\n0.5,3\n", 2).get(0).point(0));
  }

  @Test
  void aFileOfWeightsHasOneForEachRow() {
    for (String weights : List.of("w\n0.25\n0.75", "0.25 0.75", ",0\n0,0.25\n1,0.75")) {
      assertArrayEquals(new double[] {0.25, 0.75}, weights("0.1\n0.2\n", "weights", weights));
    }
    assertEquals(
        "n.csv has 1 weights, and n.csv has 2 nodes",
        assertThrows(BadInput.class, () -> read("0.1\n0.2\n", 1, "weights", "0.5")).getMessage());
  }

  private static double[] weights(String text, String... parameters) {
    return read(text, 1, parameters).get(0).weights().orElseThrow();
  }

  @Test
  void setsKeepTheirOrderAndTheirWeights() {
    Sampler sampler =
        sampler(
            "Set,Weight,x1\n\"b, \\1\",2,0.1\na,3,0.2\n\"b, \\1\",-4,0.3\nc,5,0.4\n",
            Measure.uniform(1));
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
    Nodes nodes = read(text.toString(), dimension, "normalise", "false").get(0);
    assertEquals(n, nodes.size());
    for (int i = 0; i < n; i++) {
      assertArrayEquals(Arrays.copyOf(rows[i], dimension), nodes.point(i));
      assertEquals(rows[i][dimension], nodes.weights().orElseThrow()[i]);
    }
  }
}
