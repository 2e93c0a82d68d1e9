package org.quadbench.python;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.quadbench.numerics.Rng;

class MessageTest {
  @Property(seed = "1", tries = 50)
  void everyDoubleAndEveryTextCrossUnchanged(
      @ForAll @IntRange(max = 5000) int rows,
      @ForAll @IntRange(min = 1, max = 4) int columns,
      @ForAll String text)
      throws IOException {
    Tensor array = new Tensor(rows, columns);
    Rng rng = Rng.keyed("message");
    Arrays.setAll(array.values, i -> Double.longBitsToDouble(rng.nextLong()));
    Message message = Message.of(array, new Tensor(1));
    message.header().addProperty("text", text + "\nγ");
    ByteArrayOutputStream wire = new ByteArrayOutputStream();
    message.write(wire);

    DataInputStream in = new DataInputStream(new ByteArrayInputStream(wire.toByteArray()));
    Message read = Message.read(in);
    assertEquals(Optional.of(text + "\nγ"), read.text("text"));
    assertArrayEquals(array.shape, read.arrays().get(0).shape);
    assertArrayEquals(array.values, read.arrays().get(0).values);
    assertEquals(-1, in.read());
  }
}
