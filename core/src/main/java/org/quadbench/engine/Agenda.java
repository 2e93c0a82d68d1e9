package org.quadbench.engine;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import org.quadbench.spi.Work;

/**
 * The trials that remain, handed to threads in turns of about the executor's time. A turn's length
 * comes from the estimate of cost at first and from the clock afterwards, and what a turn leaves
 * undone is handed out again.
 */
final class Agenda {

  private static final int MOST_TRIALS_A_TURN = 1 << 17;

  private final TrialExecutor executor;
  private final TreeSet<Job> open = new TreeSet<>(Comparator.comparingInt(job -> job.rank));
  private final int jobs;
  private long trials;
  private double work;
  private long trialsDone;
  private double workDone;
  private final List<Turn> turns = new ArrayList<>();
  private double memoryInUse;

  /** Part of a job, which one thread has taken, with the state of its first repetition. */
  record Turn(Job job, Batch batch, Forecast forecast) {}

  /** One batch, with the repetitions that no thread has. */
  static final class Job {
    private final int rank;
    private final Batch batch;
    private final Work each;
    private final RangeSet<Integer> left = TreeRangeSet.create();
    private double secondsEach;

    private Job(int rank, Batch batch, Work each) {
      this.rank = rank;
      this.batch = batch;
      this.each = each;
      secondsEach = each.operations() / Forecast.OPERATIONS_A_SECOND;
      left.add(Range.closedOpen(batch.from(), batch.to()));
    }
  }

  Agenda(List<Batch> batches, Workload workload, TrialExecutor executor) {
    this.executor = executor;
    jobs = batches.size();
    for (Batch batch : batches) {
      Job job = new Job(open.size(), batch, workload.work(batch));
      open.add(job);
      trials += batch.trials();
      work += job.each.operations() * batch.size();
    }
  }

  /** Waits for a turn that fits in memory beside the others; empty once all are done. */
  synchronized Optional<Turn> take() throws InterruptedException {
    while (!done()) {
      for (Job job : open) {
        if (turns.isEmpty() || memoryInUse + job.each.bytes() <= executor.memory()) {
          return Optional.of(turnOf(job));
        }
      }
      wait();
    }
    return Optional.empty();
  }

  /** Ends a turn that computed its first {@code count} repetitions in this time. */
  synchronized void finish(Turn turn, int count, double seconds) {
    Job job = turn.job();
    if (count < turn.batch().size()) {
      job.left.add(Range.closedOpen(turn.batch().from() + count, turn.batch().to()));
      open.add(job);
    }
    job.secondsEach = seconds / count;
    trialsDone += job.batch.between(0, count).trials();
    workDone += job.each.operations() * count;
    memoryInUse -= job.each.bytes();
    turns.remove(turn);
    notifyAll();
  }

  /** Shows how far the work is, and returns whether that was the end. */
  synchronized boolean show(Progress progress) {
    double underWay = turns.stream().mapToDouble(turn -> turn.forecast().done()).sum();
    progress.update(trialsDone, trials, done() ? 1 : (workDone + underWay) / work);
    return done();
  }

  private boolean done() {
    return trialsDone == trials;
  }

  private Turn turnOf(Job job) {
    // Where jobs are few, each is cut up whatever its estimate says, so that all slots get some.
    double pieces = Math.ceil(4.0 * executor.slots() / jobs);
    double most =
        Math.min(
            Math.min(executor.seconds() / job.secondsEach, Math.ceil(job.batch.size() / pieces)),
            (double) MOST_TRIALS_A_TURN / job.batch.keys().size());
    Range<Integer> next = job.left.asRanges().iterator().next();
    int from = next.lowerEndpoint();
    int to = from + Math.min(next.upperEndpoint() - from, Math.max(1, (int) most));
    job.left.remove(Range.closedOpen(from, to));
    if (job.left.isEmpty()) {
      open.remove(job);
    }
    memoryInUse += job.each.bytes();
    Turn turn =
        new Turn(
            job,
            job.batch.between(from, to),
            new Forecast(job.each.operations(), System::nanoTime));
    turns.add(turn);
    return turn;
  }
}
