package org.quadbench.spark;

import jakarta.inject.Inject;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.engine.Batch;
import org.quadbench.engine.ExecutorFactory;
import org.quadbench.engine.LocalExecutor;
import org.quadbench.engine.TrialExecutor;
import org.quadbench.engine.Workload;
import org.quadbench.plan.Plan;
import org.quadbench.results.Block;
import org.quadbench.spi.BadInput;

/**
 * Computes each batch as a Spark job of one task, many at a time. So results reach the store as
 * they come, and a task that Spark runs again after losing a worker gives the same bits.
 */
final class SparkExecutor implements TrialExecutor {
  /** Long beside the 20 ms that a task costs, and short enough to lose. */
  private static final double SECONDS_A_TASK = 2;

  private final JavaSparkContext spark;
  private final Broadcast<Shipment> shipment;

  private record Computed(int trials, List<Block> blocks) implements Serializable {}

  private SparkExecutor(JavaSparkContext spark, Shipment shipment) {
    this.spark = spark;
    this.shipment = spark.broadcast(shipment);
  }

  /** A few more than the cores, so that none waits and a cluster that can grow does. */
  @Override
  public int slots() {
    return spark.defaultParallelism() * 5 / 4 + 1;
  }

  /** Spark, not the driver, decides how many tasks share an executor's heap. */
  @Override
  public double memory() {
    return Double.POSITIVE_INFINITY;
  }

  @Override
  public double seconds() {
    return SECONDS_A_TASK;
  }

  @Override
  public int compute(Batch batch, Consumer<Block> sink) {
    Broadcast<Shipment> suite = shipment;
    Computed computed =
        spark.parallelize(List.of(batch), 1).map(one -> task(suite.value(), one)).collect().get(0);
    computed.blocks().forEach(sink);
    return computed.trials();
  }

  private static Computed task(Shipment shipment, Batch batch) throws IOException {
    List<Block> blocks = new ArrayList<>();
    int trials =
        new LocalExecutor(shipment.workload(), 1, SECONDS_A_TASK).compute(batch, blocks::add);
    return new Computed(trials, blocks);
  }

  static final class Factory implements ExecutorFactory {
    private final Catalogue catalogue;

    @Inject
    Factory(Catalogue catalogue) {
      this.catalogue = catalogue;
    }

    @Override
    public TrialExecutor open(Workload workload, int threads) throws IOException {
      Plan plan = workload.plan();
      SparkConf conf =
          new SparkConf()
              .setAppName("quadbench " + plan.name())
              .set("spark.serializer", "org.apache.spark.serializer.JavaSerializer")
              .setIfMissing("spark.log.level", "WARN");
      try {
        plan.requireHeap(
            conf.get("spark.master", "").startsWith("local")
                ? Runtime.getRuntime().maxMemory()
                : conf.getSizeAsMb("spark.executor.memory", "1g") << 20);
      } catch (BadInput e) {
        throw new BadInput(e.getMessage() + "\nOn Spark, --executor-memory sets that limit.");
      }
      return new SparkExecutor(new JavaSparkContext(conf), new Shipment(plan, catalogue));
    }
  }
}
