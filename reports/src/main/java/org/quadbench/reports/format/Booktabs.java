package org.quadbench.reports.format;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.quadbench.report.FigureSpec;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.table.Tabular;

/** A table as a tabular for the booktabs package, no wider than the text of a NeurIPS paper. */
public final class Booktabs {
  /**
   * Numbers in Computer Modern at 9 pt, the widest \footnotesize, are as wide as ours at this size.
   */
  private static final double SIZE = 10;

  private static final double GAP = 8;

  private Booktabs() {}

  /** The file, for {@code \input}. */
  public static byte[] of(Tabular table) {
    int count = table.columns().size();
    double[] natural = table.widths(Double.POSITIVE_INFINITY, SIZE, GAP);
    double[] widths = table.widths(FigureSpec.Page.DEFAULT.width(), SIZE, GAP);
    StringBuilder out =
        new StringBuilder(
            "% Needs \\usepackage{booktabs}.\n{\\footnotesize\\setlength{\\tabcolsep}{4pt}%\n\\begin{tabular}{@{}");
    for (int i = 0; i < count; i++) {
      out.append(
          widths[i] < natural[i]
              ? "p{" + Tikz.bp(widths[i]) + "}"
              : table.columns().get(i).numeric() ? "r" : "l");
    }
    out.append("@{}}\n\\toprule\n");
    Function<List<Text>, String> row =
        cells ->
            IntStream.range(0, count)
                .mapToObj(
                    i ->
                        widths[i] < natural[i]
                            ? ragged(cells.get(i), widths[i])
                            : "{" + Latex.of(cells.get(i)) + "}")
                .collect(Collectors.joining(" & ", "", " \\\\\n"));
    Function<Text, String> across =
        text ->
            text.wrap(FigureSpec.Page.DEFAULT.width(), SIZE).stream()
                .map(line -> "\\multicolumn{" + count + "}{@{}l@{}}{" + Latex.of(line) + "} \\\\\n")
                .collect(Collectors.joining());
    out.append(row.apply(table.headings()));
    for (Tabular.Block block : table.blocks()) {
      out.append("\\midrule\n").append(across.apply(block.heading()));
      block.rows().forEach(cells -> out.append(row.apply(cells)));
    }
    out.append("\\bottomrule\n").append(across.apply(table.note())).append("\\end{tabular}}%\n");
    return out.toString().getBytes(StandardCharsets.US_ASCII);
  }

  private static String ragged(Text cell, double width) {
    return cell.wrap(width, SIZE).stream()
        .map(line -> "\\mbox{" + Latex.of(line) + "}")
        .collect(Collectors.joining("\\newline"));
  }
}
