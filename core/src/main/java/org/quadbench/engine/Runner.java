package org.quadbench.engine;

import jakarta.inject.Inject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.quadbench.plan.Plan;
import org.quadbench.results.Folder;
import org.quadbench.results.Machine;
import org.quadbench.results.Publisher;
import org.quadbench.results.Results;
import org.quadbench.results.Shard;
import org.quadbench.results.Store;
import org.quadbench.results.StoredSuite;

/** Takes a plan to a results folder, computing only what the folder lacks. */
public record Runner(Archivist archivist, ExecutorFactory executors, Publisher publisher) {
  @Inject
  public Runner {}

  /** Refuses what a run of the whole plan on this machine would refuse for want of memory. */
  public static void requireHeap(Plan plan) {
    plan.requireHeap(Runtime.getRuntime().maxMemory());
    Publisher.requireHeap(
        plan.series().stream()
            .flatMap(one -> one.repetitions().values().stream())
            .reduce(0, Math::max));
  }

  /** Runs the plan, or one shard of it. Trials that failed before are tried again. */
  public Results run(Plan plan, RunOptions options) throws IOException {
    Workload workload = new Workload(plan);
    List<Batch> share =
        Sharding.part(
            workload.batches(), batch -> workload.work(batch).operations(), options.shard());
    Publisher.requireHeap(
        share.stream().mapToInt(Batch::to).max().orElse(0) / options.shard().count());
    TrialExecutor executor = executors.open(workload, options.threads());
    try (Folder folder = Folder.claim(options.out(), options.progress()::note)) {
      long trials = share.stream().mapToLong(Batch::trials).sum();
      EmbeddingTables.prepare(plan, options, folder.documents());
      StoredSuite suite = archivist.keep(workload, options, trials, folder.documents());
      folder.begin(suite);
      Store store = folder.store();
      Revisions.reasons(store.keys(), workload.keys()).forEach(options.progress()::note);
      List<Batch> missing = new ArrayList<>();
      for (Batch batch : share) {
        missing.addAll(batch.only(cell -> store.settled(cell, batch.to()).complement()));
      }
      if (!missing.isEmpty()) {
        folder.addMachines(List.of(Machine.current(suite.version(), archivist.runtimes())));
      }
      if (options.shard().index() == 1) {
        NodeSets.lacking(suite, suite.figures(), folder.documents())
            .forEach(cell -> NodeSets.keep(cell, workload, folder.documents()));
      }
      new Scheduler(missing, workload, executor).run(store::put, options.progress());
      boolean draw = options.figures() && options.shard().equals(Shard.WHOLE);
      return publisher
          .publish(folder, Optional.empty(), draw, options.threads())
          .after(missing.stream().mapToLong(Batch::trials).sum());
    }
  }
}
