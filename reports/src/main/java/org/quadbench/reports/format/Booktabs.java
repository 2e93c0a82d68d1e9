package org.quadbench.reports.format;

import com.google.common.collect.Lists;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.report.FigureSpec;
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

  private static final String BREAK = "\\par\\medskip\n";

  private final Tabular table;

  private final double[] widths;
  private final List<Text> note;
  private final StringBuilder out = new StringBuilder();
  private double lines;

  private Booktabs(Tabular table) {
    this.table = table;

    widths = table.widths(WIDTH, SIZE, GAP);
    // A note wider than the columns would push the last of them away.
    double span = Arrays.stream(widths).sum() + GAP * (widths.length - 1);
    note = table.note().wrap(Math.max(WIDTH / 3, span), SIZE);
  }

  /** The file, for {@code \input}. */
  public static byte[] of(List<Tabular> tables) {
    List<String> sources = tables.stream().map(table -> new Booktabs(table).source()).toList();
    String file =
        "% Needs \\usepackage{booktabs}.\n{\\footnotesize\\setlength{\\tabcolsep}{4pt}%\n"
            + String.join(BREAK, sources)
            + "}%\n";
    return file.getBytes(StandardCharsets.UTF_8);
  }

  private String source() {
    open();
    for (Tabular.Block block : table.blocks()) {
      for (int i = 0; i < block.rows().size(); i++) {
        List<List<Text>> cells = wrapped(block.rows().get(i));
        // A block starts where some of its rows fit, and a row without a first cell stays with the
        // one above it.
        int needed = height(cells) + (i == 0 ? Math.min(8, block.rows().size()) : 0);
        boolean full = !cells.get(0).isEmpty() && lines + needed > MOST_LINES;
        if (full) {
          close();
          out.append(BREAK);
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
    table.columns().forEach(column -> out.append(column.numeric() ? "r" : "l"));
    out.append("@{}}\n\\toprule\n");
    row(wrapped(table.headings()));
  }

  private void close() {
    out.append("\\bottomrule\n");
    note.forEach(this::across);
    out.append("\\end{tabular}%\n");
  }

  /** The lines of each cell. */
  private List<List<Text>> wrapped(List<Text> row) {
    return IntStream.range(0, widths.length)
        .mapToObj(i -> row.get(i).wrap(widths[i], SIZE))
        .toList();
  }

  private static int height(List<List<Text>> cells) {
    return cells.stream().mapToInt(List::size).reduce(1, Math::max);
  }

  private void row(List<List<Text>> cells) {
    lines += height(cells);
    out.append(String.join(" & ", Lists.transform(cells, Booktabs::cell)) + " \\\\\n");
  }

  private void across(Text text) {
    for (Text line : text.wrap(WIDTH, SIZE)) {
      lines++;
      out.append("\\multicolumn{" + widths.length + "}{@{}l@{}}{" + Latex.of(line) + "} \\\\\n");
    }
  }

  private static String cell(List<Text> lines) {
    String source = String.join("\\\\", Lists.transform(lines, line -> "{" + Latex.of(line) + "}"));
    return lines.size() > 1 ? "\\begin{tabular}[t]{@{}l@{}}" + source + "\\end{tabular}" : source;
  }
}
