package org.quadbench.kernels.product;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.kernels.axis.EqualByParameters;

/**
 * The multi-indices in the order of a grading, found as they are asked for.
 *
 * <p>With the axes sorted by their first step, the multi-indices form a tree in which each has at
 * most three children, all later than itself: raise its last index, add a 1 on the next axis, or
 * move a last index of 1 to the next axis. A heap walks the tree best first, so time and memory do
 * not grow with the dimension.
 */
public final class Enumeration<G> extends EqualByParameters {
  private static final int LIMIT = 2_000_000;

  private final Grading<G> grading;
  private final int[] axes;
  private final List<Node<G>> found = new ArrayList<>();
  private final PriorityQueue<Node<G>> waiting = new PriorityQueue<>(this::compare);

  /**
   * The multi-indices that agree with {@code stem} before the place {@code place} in {@link
   * #axisAt}'s order. If {@code least} is above 1 they have at least that index there; if it is 1,
   * they have any index that is not 0 there or later.
   */
  record Branch(MultiIndex stem, int place, int least) {}

  /** A branch's first multi-index, which is a child of the one at the rank {@code parent}. */
  private record Node<G>(MultiIndex index, G grade, Branch branch, int parent) {}

  public Enumeration(Grading<G> grading, int dimension) {
    super(grading, dimension);
    this.grading = grading;
    axes =
        IntStream.range(0, dimension)
            .mapToObj(
                axis -> node(MultiIndex.ZERO.with(axis, 1), new Branch(MultiIndex.ZERO, 0, 1), 0))
            .sorted(this::compare)
            .mapToInt(node -> node.index().axis(0))
            .toArray();
    waiting.add(node(MultiIndex.ZERO, new Branch(MultiIndex.ZERO, -1, 0), -1));
  }

  int axisAt(int place) {
    return axes[place];
  }

  public synchronized MultiIndex get(int rank) {
    if (rank >= LIMIT) {
      throw new IllegalArgumentException(
          "a product has only its first " + LIMIT + " basis functions, not number " + (rank + 1L));
    }
    while (found.size() <= rank) {
      advance();
    }
    return found.get(rank).index();
  }

  /** Disjoint branches that hold all but the first {@code count} ≥ 1 multi-indices. */
  synchronized List<Branch> beyond(int count) {
    get(count - 1);
    // Sorted, so that sums over the branches do not depend on how far the walk has gone.
    return Stream.concat(found.subList(count, found.size()).stream(), waiting.stream())
        .filter(node -> node.parent() < count)
        .sorted(Comparator.comparing(Node::index, MultiIndex::lexicographically))
        .map(Node::branch)
        .toList();
  }

  private void advance() {
    Node<G> next = waiting.remove();
    Branch branch = next.branch();
    if (branch.least() > 0) {
      offer(new Branch(branch.stem(), branch.place(), branch.least() + 1));
    }
    if (branch.place() + 1 < axes.length) {
      offer(new Branch(next.index(), branch.place() + 1, 1));
      if (branch.least() == 1) {
        offer(new Branch(branch.stem(), branch.place() + 1, 1));
      }
    }
    found.add(next);
  }

  private void offer(Branch branch) {
    waiting.add(
        node(branch.stem().with(axes[branch.place()], branch.least()), branch, found.size()));
  }

  private Node<G> node(MultiIndex index, Branch branch, int parent) {
    return new Node<>(index, grading.grade(index), branch, parent);
  }

  private int compare(Node<G> a, Node<G> b) {
    int byGrade = grading.compare(a.grade(), b.grade());
    return byGrade != 0 ? byGrade : grading.breakTie(a.index(), b.index());
  }
}
