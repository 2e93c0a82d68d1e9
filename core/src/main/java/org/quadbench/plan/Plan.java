package org.quadbench.plan;

import java.util.List;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.Report;
import org.quadbench.spi.InputFile;

/**
 * What a suite asks for, checked and ready to run.
 *
 * @param name the shipped suite's name, or the file's without its extension
 * @param source the suite file's text
 * @param inputs the files that it names
 * @param series in the order of the suite; two may have one key and differ in label
 */
public record Plan(
    String name,
    String title,
    long seed,
    String source,
    List<InputFile> inputs,
    List<Series> series,
    List<Report.Skip> skips,
    List<FigureSpec> figures) {}
