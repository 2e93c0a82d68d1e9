package org.quadbench.spi;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quadbench.numerics.Decimal;

/** The usual types of parameters. */
public final class Types {

  private Types() {}

  /** A type whose values are scalars; {@code parse} is empty for text that is not allowed. */
  public static <T> ParameterType<T> scalar(
      String allowed, Function<String, Optional<T>> parse, Function<T, String> write) {
    return of(
        allowed,
        (value, context) -> {
          if (!(value instanceof Value.Text text)) {
            throw new BadInput("must be " + allowed);
          }
          return parse
              .apply(text.text().strip())
              .orElseThrow(
                  () -> new BadInput("must be " + allowed + ", not '" + text.text() + "'"));
        },
        write);
  }

  /** A type from its three parts. */
  public static <T> ParameterType<T> of(
      String allowed, BiFunction<Value, ParameterType.Context, T> read, Function<T, String> write) {
    return new Composed<>(allowed, read, write, false);
  }

  /** The same for a type to which a flat list is one value, and not a sweep. */
  public static <T> ParameterType<T> takingList(
      String allowed, BiFunction<Value, ParameterType.Context, T> read, Function<T, String> write) {
    return new Composed<>(allowed, read, write, true);
  }

  /** Integers from {@code least} to {@code most}. */
  public static ParameterType<Integer> integer(int least, int most) {
    return scalar(
        "an integer from " + least + " to " + most,
        text ->
            parse(text)
                .filter(x -> x == Math.rint(x) && x >= least && x <= most)
                .map(Double::intValue),
        Object::toString);
  }

  /** Finite numbers that pass a test, described as in "a number above 0". */
  public static ParameterType<Double> number(String allowed, DoublePredicate test) {
    return scalar(allowed, text -> parse(text).filter(test::test), Decimal::of);
  }

  /** Numbers from {@code least} to {@code most}. */
  public static ParameterType<Double> number(double least, double most) {
    return number(
        "a number from " + Decimal.of(least) + " to " + Decimal.of(most),
        x -> x >= least && x <= most);
  }

  /** Text that passes a test. */
  public static ParameterType<String> text(String allowed, Predicate<String> test) {
    return scalar(allowed, text -> Optional.of(text).filter(test), text -> text);
  }

  /** True or false. */
  public static ParameterType<Boolean> flag() {
    ParameterType<String> word = oneOf("true", "false");
    return of(
        word.allowed(),
        (value, context) -> word.read(value, context).equals("true"),
        Object::toString);
  }

  /** One of some lower-case words, typed in any case. */
  public static ParameterType<String> oneOf(String... words) {
    return scalar(
        String.join(" or ", words),
        text -> Stream.of(words).filter(text::equalsIgnoreCase).findFirst(),
        word -> word);
  }

  /** A type of numbers, or a word that stands for a value which they cannot give. */
  public static <T> ParameterType<T> orWord(ParameterType<T> type, String word, T meaning) {
    String allowed = type.allowed() + ", or " + word;
    ParameterType<T> byWord =
        scalar(
            allowed,
            text -> Optional.of(meaning).filter(m -> text.equalsIgnoreCase(word)),
            m -> word);
    return new Composed<>(
        allowed,
        (value, context) ->
            value instanceof Value.Text text && Double.isNaN(Decimal.read(text.text().strip()))
                ? byWord.read(value, context)
                : type.read(value, context),
        value -> value.equals(meaning) ? word : type.write(value),
        type.takesList());
  }

  /** One value for all axes, or a list with one for each. Its length may give the dimension. */
  public static <T> ParameterType<List<T>> perAxis(ParameterType<T> type) {
    ParameterType<List<T>> list = list(type);
    return of(
        type.allowed() + ", or one for each axis as [[a, b]]",
        list::read,
        values -> values.size() == 1 ? type.write(values.get(0)) : list.write(values));
  }

  /** A list that is one value; a list of such lists sweeps. */
  public static <T> ParameterType<List<T>> list(ParameterType<T> type) {
    return takingList(
        "a list, each " + type.allowed(),
        (value, context) -> {
          if (value.items().isEmpty()) {
            throw new BadInput("must not be an empty list");
          }
          return value.items().stream().map(item -> type.read(item, context)).toList();
        },
        values -> values.stream().map(type::write).collect(Collectors.joining(", ", "[", "]")));
  }

  /** A file, whose content and not its path identifies results. */
  public static ParameterType<InputFile> file() {
    ParameterType<String> path =
        scalar("a path, relative to the suite file", Optional::of, text -> text);
    return of(
        path.allowed(),
        (value, context) -> context.file(path.read(value, context)),
        InputFile::path);
  }

  /** One file, or all that a path with * or ? matches. */
  public static ParameterType<InputFiles> files() {
    ParameterType<String> path =
        scalar("a path, relative to the suite file, which may hold * and ?", Optional::of, t -> t);
    return of(
        path.allowed(),
        (value, context) -> {
          String pattern = path.read(value, context);
          return new InputFiles(pattern, context.files(pattern));
        },
        InputFiles::pattern);
  }

  /** Another plugin, with its own parameters. */
  public static <P> ParameterType<Choice<P>> plugin(Kind<P> kind) {
    return of(
        "the name of one " + kind + ", with its parameters",
        (value, context) -> context.plugin(kind, value),
        Choice::text);
  }

  private static Optional<Double> parse(String text) {
    // Adding zero turns −0 into 0, so that both give one key.
    return Optional.of(Decimal.read(text) + 0.0).filter(Double::isFinite);
  }

  private record Composed<T>(
      String allowed,
      BiFunction<Value, Context, T> reader,
      Function<T, String> writer,
      boolean takesList)
      implements ParameterType<T> {
    @Override
    public T read(Value value, Context context) {
      return reader.apply(value, context);
    }

    @Override
    public String write(T value) {
      return writer.apply(value);
    }
  }
}
