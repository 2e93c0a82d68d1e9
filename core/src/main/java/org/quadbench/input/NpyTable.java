package org.quadbench.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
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
final class NpyTable extends InputTable {
  private static final ByteSource MAGIC = ByteSource.wrap("\u0093NUMPY".getBytes(ISO_8859_1));
  private static final Pattern TYPE = Pattern.compile("'descr': *'([<>|])(f[48]|[iu][1248]|b1)'");
  private static final Pattern SHAPE =
      Pattern.compile("'shape': *\\(((?:[1-9]\\d{0,8},? *){1,3})\\)");
  private static final Pattern BY_COLUMNS = Pattern.compile("'fortran_order': *True");
  private static final int LONGEST_HEADER = 10_000;
  private static final int WIDEST = 100_000;
  private static final int NUMBERS_AT_A_TIME = 1 << 20;

  private final String path;
  private final ByteSource numbers;
  private final ByteOrder order;
  private final char kind;
  private final int size;
  private final boolean byColumns;
  private final long rows;
  private final int rowsInMatrix;
  private final int width;

  private NpyTable(String path, String header, ByteSource numbers) throws IOException {
    this.path = path;
    this.numbers = numbers;
    Matcher type = TYPE.matcher(header);
    Matcher shape = SHAPE.matcher(header);
    if (!type.find() || !shape.find()) {
      throw mistake(
          "the array must hold float64, float32 or integers, on one to three axes of which none is"
              + " empty, and its header is "
              + header.strip());
    }
    order = type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    kind = type.group(2).charAt(0);
    size = type.group(2).charAt(1) - '0';
    byColumns = BY_COLUMNS.matcher(header).find();
    int[] axes =
        Pattern.compile("\\d+")
            .matcher(shape.group(1))
            .results()
            .map(MatchResult::group)
            .mapToInt(Integer::parseInt)
            .toArray();
    width = axes.length == 1 ? 1 : axes[axes.length - 1];
    rowsInMatrix = axes[axes.length == 3 ? 1 : 0];
    rows = (long) rowsInMatrix * (axes.length == 3 ? axes[0] : 1);
    if (byColumns && axes.length == 3) {
      throw mistake("an array with three axes must be in C order; use numpy.ascontiguousarray");
    }
    if (width > WIDEST) {
      throw mistake("the array has " + width + " columns; each row must be one point");
    }
    if ((double) rows * width * size != (double) numbers.size()) {
      throw mistake(
          "the file is cut short, or holds more than one array: its shape is ("
              + shape.group(1)
              + "), and it has "
              + numbers.size() / size
              + " numbers");
    }
  }

  static boolean isNpy(InputFile file) throws IOException {
    return file.content().slice(0, 6).contentEquals(MAGIC);
  }

  static NpyTable read(InputFile file) throws IOException {
    byte[] start = file.content().slice(0, LONGEST_HEADER).read();
    ByteBuffer fields = ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN);
    // Version 1 gives the header's length in two bytes, and later ones in four.
    int from = start.length > 12 && start[6] == 1 ? 10 : 12;
    int length = start.length <= 12 ? -1 : from == 10 ? fields.getChar(8) : fields.getInt(8);
    if (length < 0 || length > start.length - from) {
      throw new BadInput(file.path() + ": the header of the array is damaged");
    }
    return new NpyTable(
        file.path(),
        new String(start, from, length, ISO_8859_1),
        file.content().slice((long) from + length, file.content().size()));
  }

  @Override
  public List<String> names() {
    return List.of();
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public BadInput mistake(String problem) {
    return new BadInput(path + ": " + problem);
  }

  @Override
  boolean scan(Predicate<InputRow> test) throws IOException {
    ArrayRow row = new ArrayRow();
    for (; row.index < rows; row.index++) {
      if (++row.inBlock >= row.blockRows) {
        row.load();
      }
      if (!test.test(row)) {
        return false;
      }
    }
    return true;
  }

  private final class ArrayRow extends InputRow {
    private ByteBuffer block = ByteBuffer.allocate(0);
    private long index;
    private int blockRows;
    private int inBlock;

    /** Reads the next rows, in the order that the file has them. */
    void load() throws IOException {
      blockRows = (int) Math.min(rows - index, NUMBERS_AT_A_TIME / width);
      inBlock = 0;
      if (byColumns) {
        block = ByteBuffer.allocate(blockRows * width * size);
        for (int column = 0; column < width; column++) {
          block.put(numbers.slice((column * rows + index) * size, (long) blockRows * size).read());
        }
      } else {
        block =
            ByteBuffer.wrap(
                numbers.slice(index * width * size, (long) blockRows * width * size).read());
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
      return path + ", row " + (index + 1);
    }
  }
}
