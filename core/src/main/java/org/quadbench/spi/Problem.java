package org.quadbench.spi;

import org.quadbench.numerics.Precision;

/** One kernel and one node set at one precision, with the matrices that estimators share. */
public interface Problem {
  /** The nodes. */
  Nodes nodes();

  /** The precision of every array here. */
  Precision precision();
}
