package org.quadbench.spi;

import java.io.IOException;
import org.quadbench.report.Report;

/** Writes a report in one format. Every format in the catalogue runs after every suite. */
@FunctionalInterface
public interface ReportFormat {
  /** Writes its files. Formats may run at the same time. */
  void write(Report report, Output output) throws IOException;

  /** The results folder. */
  @FunctionalInterface
  interface Output {
    /** Replaces one file, whole or not at all, at a relative path such as {@code figures/a.pdf}. */
    void put(String path, byte[] content) throws IOException;
  }
}
