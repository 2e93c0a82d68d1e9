package org.quadbench.benchmarks;

/** The start of a JVM that does nothing. */
public final class Empty {
  private Empty() {}

  public static void main(String[] arguments) {}
}
