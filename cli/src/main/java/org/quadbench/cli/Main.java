package org.quadbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import org.quadbench.catalogue.Version;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.NoRule;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The command line: data on standard output, messages on standard error, both in UTF-8. */
@Command(
    name = "quadbench",
    description = "Compares quadrature rules, with numbers that are right and reproducible.",
    versionProvider = Main.VersionLine.class,
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "",
      "Examples:",
      "  quadbench list",
      "  quadbench run ez-figure1 --repetitions 50",
      "  quadbench check my-suite.yaml",
      "  quadbench rule --kernel gaussian --sampler dpp --estimator okq -n 20",
      "  quadbench export results/ez-figure1 > trials.csv",
      "",
      "'quadbench COMMAND --help' explains a command. The exit status is 0 for success,",
      "2 for input that must be changed, and 1 for anything else."
    })
public final class Main extends Common {
  private static final int FAILURE = 1;
  private static final int BAD_INPUT = 2;

  private static final List<Class<?>> COMMANDS =
      List.of(
          RunCommand.class,
          CheckCommand.class,
          ReportCommand.class,
          ExportCommand.class,
          MergeCommand.class,
          VerifyCommand.class,
          RuleCommand.class,
          ListCommand.class,
          NewPluginCommand.class,
          CompletionCommand.class,
          CommandLine.HelpCommand.class);

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Main() {}

  /** Runs one command and exits with its status. */
  public static void main(String[] args) {
    System.exit(execute(commandLine(args), args));
  }

  /** Runs any picocli command as the built-in ones run, and returns its exit status. */
  public static int execute(CommandLine line, String... args) {
    return execute(line, new FileOutputStream(FileDescriptor.out), System.err, args);
  }

  /** Runs one command on these streams, and returns its exit status. */
  public static int run(OutputStream data, OutputStream messages, String... args) {
    return execute(commandLine(args), data, messages, args);
  }

  private static int execute(
      CommandLine line, OutputStream data, OutputStream messages, String... args) {
    PrintWriter out = new PrintWriter(data, false, UTF_8);
    PrintWriter err = new PrintWriter(messages, true, UTF_8);
    boolean verbose = List.of(args).contains("--verbose");
    int status;
    try {
      status =
          line.setOut(out)
              .setErr(err)
              .setExpandAtFiles(false)
              .setParameterExceptionHandler((e, given) -> misuse(e, given, err))
              .setExecutionExceptionHandler(
                  // A broken standard output is reported below.
                  (e, command, parsed) ->
                      e instanceof IOException && out.checkError()
                          ? FAILURE
                          : fail(e, err, verbose))
              .execute(args);
    } catch (Error e) {
      status = fail(e, err, verbose);
    }
    if (out.checkError()) {
      err.println("quadbench: cannot write to standard output");
      status = FAILURE;
    }
    err.flush();
    return status;
  }

  /** Building a command's model is slow, so the others are left out when one is named. */
  static CommandLine commandLine(String... args) {
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(
                type ->
                    args.length > 0
                        && !type.getAnnotation(Command.class).helpCommand()
                        && type.getAnnotation(Command.class).name().equals(args[0]))
            .toList();
    CommandLine line = new CommandLine(new Main());
    (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
    return line;
  }

  private static int misuse(ParameterException e, String[] given, PrintWriter err) {
    if (given.length == 0) {
      e.getCommandLine().usage(err);
      return BAD_INPUT;
    }
    err.println("quadbench: " + e.getMessage());
    CommandLine.UnmatchedArgumentException.printSuggestions(e, err);
    err.println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return BAD_INPUT;
  }

  private static int fail(Throwable e, PrintWriter err, boolean verbose) {
    boolean badInput = e instanceof BadInput || e instanceof InvalidPathException;
    if (badInput) {
      String.valueOf(e.getMessage()).lines().forEach(line -> err.println("quadbench: " + line));
    } else if (e instanceof NoRule) {
      err.println("quadbench: there is no such rule: " + e.getMessage());
    } else if (e instanceof OutOfMemoryError) {
      long heap = Runtime.getRuntime().maxMemory() >> 20;
      String advice = "JAVA_OPTS=-Xmx" + 2 * heap + "m doubles it";
      err.println("quadbench: out of memory with a heap of " + heap + " MB; " + advice);
    } else {
      boolean worded = e instanceof UncheckedIOException || e.getClass() == IOException.class;
      String hint = verbose ? "" : " (--verbose shows where)";
      err.println("quadbench: " + (worded ? e.getMessage() : e) + hint);
    }
    if (verbose) {
      e.printStackTrace(err);
    }
    return badInput ? BAD_INPUT : FAILURE;
  }

  static final class VersionLine implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"quadbench " + Version.current()};
    }
  }
}
