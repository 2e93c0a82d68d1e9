package org.quadbench.plan;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
    Presentation presentation) {
  /**
   * The number of trials that a run into a new folder computes. Series with one key share theirs.
   */
  public long trials() {
    Map<String, Series> byKey = new TreeMap<>();
    series.forEach(one -> byKey.merge(one.key() + one.stream(), one, Series::joined));
    return byKey.values().stream()
        .flatMap(one -> one.repetitions().values().stream())
        .mapToLong(Integer::longValue)
        .sum();
  }

  /** Roughly the memory that the largest trial needs, in bytes. */
  public double bytes() {
    return series.stream().mapToDouble(one -> one.bulkiest().getValue()).max().orElse(0);
  }

  /** Throws {@link BadInput} if some trial cannot fit in a heap of this many bytes. */
  public void requireHeap(long heap) {
    for (Series one : series) {
      Map.Entry<Integer, Double> most = one.bulkiest();
      Memory.require(
          one.label() + " on " + one.kernel().choice().text() + " at N = " + most.getKey(),
          most.getValue(),
          heap);
    }
  }
}
