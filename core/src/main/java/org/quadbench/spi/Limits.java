package org.quadbench.spi;

/** The largest job that is accepted. */
public final class Limits {
  /** Nodes in one rule. */
  public static final int SIZE = 1 << 24;

  /** Nodes in a rule whose trial takes more than {@link #OPERATIONS}. */
  public static final int DENSE_SIZE = 100_000;

  /** Operations in one trial on more nodes than that: about an hour. */
  public static final double OPERATIONS = 1e13;

  /** Axes of a kernel. */
  public static final int DIMENSION = 1000;

  /** Trials of one series at one size. */
  public static final int REPETITIONS = 1_000_000_000;

  /** The index of a basis function in a target. */
  public static final int BASIS_INDEX = 100_000;

  /** Combinations of kernel, sampler, estimator, target and metric, skipped ones included. */
  public static final int SERIES = 10_000;

  /** Those combinations times their sizes. */
  public static final int POINTS = 2_000_000;

  private Limits() {}
}
