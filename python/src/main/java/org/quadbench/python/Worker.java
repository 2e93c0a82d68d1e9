package org.quadbench.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;

/** One process of a program, which serves one thread at a time. None outlives Java. */
final class Worker {
  /** How long a process may take to end by itself once its input is closed. */
  private static final long GRACE_MILLIS = 1000;

  /** A shell's convention for the status of a process that a signal ended, which Java follows. */
  private static final int SIGNALLED = 128;

  private static final Set<Worker> RUNNING = ConcurrentHashMap.newKeySet();
  private static volatile boolean exiting;

  static {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  exiting = true;
                  RUNNING.parallelStream().forEach(Worker::close);
                }));
  }

  private final Process process;
  private final OutputStream requests;
  private final DataInputStream replies;
  private final Message greeting;

  /**
   * Starts the process, and reads its greeting. An exception's message ends a sentence about it.
   */
  Worker(Launch launch) throws IOException {
    try {
      process = launch.start();
    } catch (IOException e) {
      String reason = String.valueOf(e.getMessage()).replaceFirst(".*error(=|: )\\d+,? ", "");
      String cause = launch.command().get(0) + " (" + reason.strip() + ")";
      throw new IOException("cannot start " + cause + ". " + launch.advice(), e);
    }
    RUNNING.add(this);
    requests = process.getOutputStream();
    replies = new DataInputStream(process.getInputStream());
    try {
      requests.write(launch.preamble().getBytes(UTF_8));
      requests.flush();
      greeting = Message.read(replies);
    } catch (IOException e) {
      throw new IOException(lost(e).getMessage() + " before it had listed its plugins", e);
    }
  }

  Message greeting() {
    return greeting;
  }

  /** Makes a call, answers its questions, and returns its reply. A failure closes the worker. */
  Message call(Message call, UnaryOperator<Message> answers) throws IOException {
    try {
      call.write(requests);
      Message reply = Message.read(replies);
      for (; reply.header().has("ask"); reply = Message.read(replies)) {
        answers.apply(reply).write(requests);
      }
      return reply;
    } catch (IOException e) {
      throw lost(e);
    } catch (RuntimeException | Error e) {
      close();
      throw e;
    }
  }

  /** Closes its input, and kills it if that does not end it. */
  void close() {
    try {
      requests.close();
    } catch (IOException alreadyEnded) {
      // Then there is nobody to tell.
    }
    process.onExit().completeOnTimeout(process, GRACE_MILLIS, TimeUnit.MILLISECONDS).join();
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
    RUNNING.remove(this);
  }

  private IOException lost(IOException cause) {
    close();
    if (exiting) {
      // The process did not fail, and so its trial must not be stored as failed.
      Uninterruptibles.awaitUninterruptibly(new CountDownLatch(1));
    }
    int status = process.exitValue();
    String how =
        cause instanceof ProtocolException
            ? "wrote '" + cause.getMessage() + "' in place of a message"
            : status > SIGNALLED
                ? "was ended by signal " + (status - SIGNALLED)
                : "ended with status " + status;
    return new IOException("its process " + how, cause);
  }
}
