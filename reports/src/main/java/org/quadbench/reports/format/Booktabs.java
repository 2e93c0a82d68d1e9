package org.quadbench.reports.format;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.quadbench.report.FigureSpec;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.table.Tabular;

/**
 * Tables for the booktabs package, no wider than the text of a NeurIPS paper. A long one is a stack
 * of tabulars with their heads repeated, between which a page may break; longtable would need
 * another package, and fails in two columns.
 */
public final class Booktabs {
  /**
   * Numbers in Computer Modern at 9 pt, the widest \footnotesize, are as wide as ours at this size.
   */
  private static final double SIZE = 10;

  private static final double GAP = 8;
  private static final double WIDTH = FigureSpec.Page.DEFAULT.width();

  /** The lines of text that fit a page, below a caption. */
  private static final double MOST_LINES = 50;

  private final Tabular table;
  private final double[] natural;
  private final double[] widths;
  private final List<Text> note;
  private final StringBuilder out = new StringBuilder();
  private double lines;

  private Booktabs(Tabular table) {
    this.table = table;
    natural = table.widths(Double.POSITIVE_INFINITY, SIZE, GAP);
    widths = table.widths(WIDTH, SIZE, GAP);
    // A note wider than the columns would push the last of them away.
    note =
        table
            .note()
            .wrap(
                Math.max(WIDTH / 3, Arrays.stream(widths).sum() + GAP * (widths.length - 1)), SIZE);
  }

  /** The file, for {@code \input}. */
  public static byte[] of(List<Tabular> tables) {
    return tables.stream()
        .map(table -> new Booktabs(table).source())
        .collect(
            Collectors.joining(
                "\\par\\medskip\n",
                "% Needs \\usepackage{booktabs}.\n{\\footnotesize\\setlength{\\tabcolsep}{4pt}%\n",
                "}%\n"))
        .getBytes(StandardCharsets.UTF_8);
  }

  private String source() {
    open();
    for (Tabular.Block block : table.blocks()) {
      for (int i = 0; i < block.rows().size(); i++) {
        List<Text> cells = block.rows().get(i);
        // A row without a first cell belongs to the one above it.
        boolean full =
            !cells.get(0).isEmpty()
                && lines + height(cells) + (i == 0 ? Math.min(8, block.rows().size()) : 0)
                    > MOST_LINES;
        if (full) {
          close();
          out.append("\\par\\medskip\n");
          open();
        }
        if (full || i == 0) {
          out.append("\\midrule\n");
          lines += 0.5;
          across(block.heading());
        }
        row(cells);
      }
    }
    close();
    return out.toString();
  }

  private void open() {
    lines = note.size();
    out.append("\\noindent\\begin{tabular}{@{}");
    for (int i = 0; i < widths.length; i++) {
      out.append(
          wraps(i)
              ? "p{" + Numerals.length(widths[i]) + "bp}"
              : table.columns().get(i).numeric() ? "r" : "l");
    }
    out.append("@{}}\n\\toprule\n");
    row(table.headings());
  }

  private void close() {
    out.append("\\bottomrule\n");
    note.forEach(this::across);
    out.append("\\end{tabular}%\n");
  }

  private boolean wraps(int column) {
    return widths[column] < natural[column];
  }

  private int height(List<Text> cells) {
    return Tabular.height(cells, widths, SIZE);
  }

  private void row(List<Text> cells) {
    lines += height(cells);
    out.append(
        IntStream.range(0, widths.length)
            .mapToObj(
                i ->
                    wraps(i) ? ragged(cells.get(i), widths[i]) : "{" + Latex.of(cells.get(i)) + "}")
            .collect(Collectors.joining(" & ", "", " \\\\\n")));
  }

  private void across(Text text) {
    for (Text line : text.wrap(WIDTH, SIZE)) {
      lines++;
      out.append("\\multicolumn{" + widths.length + "}{@{}l@{}}{" + Latex.of(line) + "} \\\\\n");
    }
  }

  private static String ragged(Text cell, double width) {
    return cell.wrap(width, SIZE).stream()
        .map(line -> "\\mbox{" + Latex.of(line) + "}")
        .collect(Collectors.joining("\\newline"));
  }
}
