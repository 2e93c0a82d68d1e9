package org.quadbench.engine;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.quadbench.plan.Plan;
import org.quadbench.plan.Series;
import org.quadbench.results.Documents;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.measure.SummedEmbedding;

/** Computes the tables of slow embeddings with progress, and keeps them for the next run. */
public final class EmbeddingTables {
  /** About two seconds. */
  private static final double WORTH_A_NOTE = 1e10;

  private EmbeddingTables() {}

  /** Makes ready the embedding of a kernel, if it is slow. */
  public static void compute(Kernel kernel, Progress progress) {
    of(kernel).ifPresent(embedding -> compute(embedding, progress));
  }

  /** Makes ready those that score a series. A key holds the hash of the data, so none is stale. */
  static void prepare(Plan plan, RunOptions options, Documents documents) {
    Map<String, double[]> tables = new TreeMap<>();
    for (Series series : plan.series()) {
      Optional<SummedEmbedding> embedding = of(series.kernel().plugin());
      embedding.ifPresent(slow -> slow.useThreads(options.threads()));
      if (embedding.isPresent() && series.metric().plugin().wce2Power().isPresent()) {
        String name = "embedding " + Revisions.ARITHMETIC + " " + series.kernel().choice().key();
        Supplier<double[]> sum = () -> compute(embedding.get(), options.progress());
        embedding.get().restore(tables.computeIfAbsent(name, key -> documents.numbers(key, sum)));
      }
    }
  }

  private static double[] compute(SummedEmbedding embedding, Progress progress) {
    if (embedding.operations() > WORTH_A_NOTE) {
      progress.note("Summing the kernel over all pairs of rows, before the trials.");
    }
    return Watch.over(embedding.operations(), progress, embedding::table);
  }

  private static Optional<SummedEmbedding> of(Kernel kernel) {
    return kernel
        .find(Capability.EMBEDDING)
        .filter(SummedEmbedding.class::isInstance)
        .map(SummedEmbedding.class::cast);
  }
}
