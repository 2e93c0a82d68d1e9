package org.quadbench.numerics;

/** A symmetric matrix. */
public final class Symmetric {
  private Symmetric() {}
}
