package org.quadbench.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.stream.Stream;
import org.quadbench.cli.Main;

/** What one command did, run in this process. */
public record Cli(int status, String out, String err) {
  /** Each argument is taken as its text, so paths and numbers need no conversion. */
  public static Cli run(Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(out, err, Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    return new Cli(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
