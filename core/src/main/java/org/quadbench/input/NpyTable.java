package org.quadbench.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.io.ByteSource;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.quadbench.numerics.Decimal;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;

/**
 * An array as {@code numpy.save} writes it: a magic string, a version, the length of a header, the
 * header as a Python dictionary, and the numbers. The shape is (rows), (rows, columns) or
 * (matrices, rows, columns).
 */
final class NpyTable implements Located {
  private static final byte[] MAGIC = "\u0093NUMPY".getBytes(ISO_8859_1);
  private static final Pattern TYPE = Pattern.compile("'descr': *'([<>|])(f[48]|[iu][1248]|b1)'");
  private static final Pattern SHAPE =
      Pattern.compile("'shape': *\\(((?:[1-9]\\d{0,8},? *){1,3})\\)");
  private static final Pattern BY_COLUMNS = Pattern.compile("'fortran_order': *True");
  private static final int LONGEST_HEADER = 10_000;
  private static final int WIDEST = 100_000;
  private static final int NUMBERS_AT_A_TIME = 1 << 20;

  /** The file without its header. */
  private final InputFile numbers;

  private final ByteOrder order;
  private final char kind;
  private final int size;
  private final boolean byColumns;
  private final long rows;
  private final int rowsInMatrix;
  private final int width;

  private NpyTable(String header, InputFile numbers) {
    this.numbers = numbers;
    Matcher type = TYPE.matcher(header);
    Matcher shape = SHAPE.matcher(header);
    if (!type.find() || !shape.find()) {
      throw mistake(
          "the array must hold float64, float32 or integers, on one to three axes of which none is"
              + " empty, and its header is %s",
          header.strip());
    }
    order = type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    kind = type.group(2).charAt(0);
    size = type.group(2).charAt(1) - '0';
    byColumns = BY_COLUMNS.matcher(header).find();
    int[] axes =
        Pattern.compile("\\D+").splitAsStream(shape.group(1)).mapToInt(Integer::parseInt).toArray();
    width = axes.length == 1 ? 1 : axes[axes.length - 1];
    rowsInMatrix = axes[axes.length == 3 ? 1 : 0];
    rows = (long) rowsInMatrix * (axes.length == 3 ? axes[0] : 1);
    if (byColumns && axes.length == 3) {
      throw mistake("an array with three axes must be in C order; use numpy.ascontiguousarray");
    }
    if (width > WIDEST) {
      throw mistake("the array has %d columns; each row must be one point", width);
    }
    if ((double) rows * width * size != (double) numbers.size()) {
      throw mistake(
          "the file is cut short, or holds more than one array: its shape is (%s), and it has %d numbers",
          shape.group(1), numbers.size() / size);
    }
  }

  static boolean isNpy(InputFile file) {
    return Arrays.equals(file.read(0, MAGIC.length), MAGIC);
  }

  static InputTable read(InputFile file) {
    byte[] start = file.read(0, LONGEST_HEADER);
    ByteBuffer fields = ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN);
    // Version 1 gives the header's length in two bytes, and later ones in four.
    int from = start.length > 12 && start[6] == 1 ? 10 : 12;
    int length = start.length <= 12 ? -1 : from == 10 ? fields.getChar(8) : fields.getInt(8);
    if (length < 0 || length > start.length - from) {
      throw new BadInput(file.path() + ": the header of the array is damaged");
    }
    ByteSource numbers = file.content().slice((long) from + length, file.size());
    NpyTable array =
        new NpyTable(
            new String(start, from, length, ISO_8859_1), new InputFile(file.path(), numbers));
    return new InputTable(List.of(), array.width, file.path(), () -> array.new ArrayRow());
  }

  @Override
  public String place() {
    return numbers.path();
  }

  private final class ArrayRow extends InputRow {
    private ByteBuffer block = ByteBuffer.allocate(0);
    private long index = -1;
    private int blockRows;
    private int inBlock;

    @Override
    boolean next() {
      if (++index < rows && ++inBlock >= blockRows) {
        load();
      }
      return index < rows;
    }

    /** Reads the next rows, in the order that the file has them. */
    private void load() {
      blockRows = (int) Math.min(rows - index, NUMBERS_AT_A_TIME / width);
      inBlock = 0;
      if (byColumns) {
        block = ByteBuffer.allocate(blockRows * width * size);
        for (int column = 0; column < width; column++) {
          block.put(numbers.read((column * rows + index) * size, (long) blockRows * size));
        }
      } else {
        block =
            ByteBuffer.wrap(numbers.read(index * width * size, (long) blockRows * width * size));
      }
      block.order(order);
    }

    private double element(int column) {
      int at = size * (byColumns ? column * blockRows + inBlock : inBlock * width + column);
      if (kind == 'f') {
        return size == 8 ? block.getDouble(at) : block.getFloat(at);
      }
      long signed =
          switch (size) {
            case 1 -> block.get(at);
            case 2 -> block.getShort(at);
            case 4 -> block.getInt(at);
            default -> block.getLong(at);
          };
      return kind == 'u' && signed < 0 ? signed + Math.scalb(1.0, 8 * size) : (double) signed;
    }

    @Override
    public double value(int column) {
      double value = element(column);
      return Double.isFinite(value) ? value : Double.NaN;
    }

    @Override
    public String text(int column) {
      return Decimal.of(element(column));
    }

    @Override
    public Gap gap() {
      return index > 0 && index % rowsInMatrix == 0 ? Gap.MATRIX : Gap.NONE;
    }

    @Override
    public String place() {
      return numbers.path() + ", row " + (index + 1);
    }
  }
}
