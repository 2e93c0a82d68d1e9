package org.quadbench.spi;

/** The rule does not exist on these nodes. The trial fails, with the message as its cause. */
public final class NoRule extends RuntimeException {
  private static final long serialVersionUID = 1;

  /**
   * The cause should be the same text for all trials that fail alike, so that they count together.
   */
  public NoRule(String cause) {
    super(cause);
  }
}
