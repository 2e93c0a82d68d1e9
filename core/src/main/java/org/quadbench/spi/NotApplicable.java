package org.quadbench.spi;

/** A combination that cannot work. The plan skips it and shows the message as the reason. */
public final class NotApplicable extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The reason completes a sentence about the plugin: "needs an orthonormal basis". */
  public NotApplicable(String reason) {
    super(reason);
  }
}
