package org.quadbench.samplers.lattice;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.io.ByteSource;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Measure;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Sampler;

class GivenVectorTest {
  private static GivenVector read(String text) {
    return new VectorFile(
            new InputFile("z.txt", ByteSource.wrap(text.getBytes(StandardCharsets.UTF_8))))
        .read();
  }

  private static Sampler lattice(String arguments, int dimension) {
    return Catalogue.of(List.of(Lattice.DEFINITION))
        .choice(Kind.SAMPLER, "lattice: {" + arguments + "}")
        .make()
        .on(Kernel.on(Measure.uniform(dimension)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 27 15",
        "1\n27\n15\n",
        "\ufeff1,27,15\r\n\r\n",
        "# lattice\n3 # axes\n64 # points\n1\n27\n15\n",
        "3 64\n1 27 15",
        "1\t1\n2\t27\n3\t15\n",
        "\"j\";\"z\"\n0;1\n1;27\n2;15\n",
        "1.000000000000000000e+00\n2.700000000000000000e+01\n1.500000000000000000e+01\n"
      })
  void everyPublishedLayoutGivesTheSameVector(String text) {
    assertEquals(List.of(1, 27, 15), read(text).components());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "4/64/1/27/15 | z.txt:1: a vector starts with",
        "1 1/2 27/4 15 | z.txt:3: expected the axis 3",
        "1/2.5 | z.txt:2: '2.5' is not",
        "1/-3 | z.txt:2: '-3' is not",
        "j/1/2/3 | z.txt:2: 1, 2, 3, … are the numbers",
        "1/#REF!/15 | z.txt:2: '#REF!' is not",
        "1 1/2/3 15 | z.txt:2: expected the axis 2",
        "1/0 | z.txt:2: a component must",
        "1/19,463/15 | z.txt:1: give the components",
        "1 1 0.5/2 27 0.1 | z.txt:1: '0.5' is not",
        "%/ | z.txt: it has no components"
      })
  void anyOtherIsRefusedAtItsLine(String text, String message) {
    String said = assertThrows(BadInput.class, () -> read(text.replace('/', '\n'))).getMessage();
    assertTrue(said.startsWith(message), said);
  }

  @Test
  void aVectorThatGivesNoLatticeIsASkip() {
    assertThrows(NotApplicable.class, () -> lattice("vector: [1, 8]", 3));
    assertThrows(NotApplicable.class, () -> lattice("vector: [1, 8]", 2).check(12));
    assertThrows(NotApplicable.class, () -> read("2\n64\n1\n27").modulo(128, 2));
    // The components past the dimension do not matter.
    assertEquals(List.of(1, 2), read("1 27 15").modulo(5, 2));
  }

  @Test
  void theNodesAreMultiplesOfTheVector() {
    Rng rng = Rng.keyed("unused");
    assertArrayEquals(
        new double[] {2.0 / 13, 3.0 / 13}, lattice("vector: [1, 8]", 2).draw(13, rng).point(2));
    assertArrayEquals(
        new double[] {2.0 / 13, 10.0 / 13},
        lattice("vector: [1, 8], tent: true", 2).draw(13, rng).point(1));
  }

  @Test
  void theOnlyWordIsCbcAndAnotherIsToldSo() {
    Rng rng = Rng.keyed("unused");
    assertArrayEquals(
        new double[] {1.0 / 13, 5.0 / 13}, lattice("vector: CBC", 2).draw(13, rng).point(1));
    String said = assertThrows(BadInput.class, () -> lattice("vector: best", 2)).getMessage();
    assertTrue(said.contains("or cbc, not 'best'"), said);
  }
}
