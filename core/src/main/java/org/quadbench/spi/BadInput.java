package org.quadbench.spi;

/** Input that the user must change. The message names the cause and the place; exit status 2. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Several mistakes go on separate lines of the message. */
  public BadInput(String message) {
    super(message);
  }
}
