package org.quadbench.plan;

import java.util.List;
import java.util.OptionalInt;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.Presentation;
import org.quadbench.report.Report;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;

/**
 * What a suite asks for, checked and ready to run.
 *
 * @param name the shipped suite's name, or the file's without its extension
 * @param source the suite file's text
 * @param inputs the files that it names
 * @param series in the order of the suite; two may have one key and differ in label
 * @param baseline the label of the method that the others are compared with; empty for the first
 * @param repetitions what took the place of the suite's own, if anything did
 */
public record Plan(
    String name,
    String title,
    long seed,
    String source,
    List<InputFile> inputs,
    List<Series> series,
    String baseline,
    List<Report.Skip> skips,
    List<FigureSpec> figures,
    Presentation presentation,
    OptionalInt repetitions) {
  /** The number of values in the results: the repetitions of every series at every size. */
  public long trials() {
    return series.stream()
        .flatMap(one -> one.repetitions().values().stream())
        .mapToLong(Integer::longValue)
        .sum();
  }

  /** Roughly the memory that the largest trial needs, in bytes. */
  public double bytes() {
    return series.stream()
        .mapToDouble(one -> one.bytes(one.repetitions().lastKey()))
        .max()
        .orElse(0);
  }

  /** Throws {@link BadInput} if some trial cannot fit in a heap of this many bytes. */
  public void requireHeap(long heap) {
    for (Series one : series) {
      int n = one.repetitions().lastKey();
      Memory.require(
          one.label() + " on " + one.kernel().choice().text() + " at N = " + n, one.bytes(n), heap);
    }
  }
}
