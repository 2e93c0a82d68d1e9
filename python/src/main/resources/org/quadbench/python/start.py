"""Prepares the process that serves a script. quadbench sends this text and the modules' on standard input.

The arguments are the length of this text and the script's path.
"""

import sys

if "" in sys.path:
    sys.path.remove("")  # Nothing is imported from the working directory.

import json
import os
import select
import signal
import time
import types

GRACE_SECONDS = 0.5


def guard(requests):
    """Forks a process that ends this one and all its children once quadbench is gone, however it went.

    A thread could not, since a long call into C keeps the interpreter's lock. In a session of its own the
    script also gets no Ctrl-C, which would fail the trial in hand.
    """
    worker = os.getpid()
    if os.getpgrp() != worker:
        os.setsid()
    if os.fork() != 0:
        return
    os.close(1)
    hangup = select.poll()
    hangup.register(requests, select.POLLHUP)
    while os.getppid() == worker and not hangup.poll(200):
        pass
    deadline = time.monotonic() + GRACE_SECONDS
    while os.getppid() == worker and time.monotonic() < deadline:
        time.sleep(0.005)
    os.killpg(0, signal.SIGKILL)


def start():
    sources = json.loads(sys.stdin.buffer.readline())
    if hasattr(os, "fork"):
        guard(0)
    # The wire moves to private descriptors, so that nothing the script reads or prints can reach it.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    sys.stdout = sys.stderr
    try:
        if sys.version_info < (3, 9):
            raise ImportError("Python 3.9 or later")
        import numpy  # noqa: F401
    except ImportError as missing:
        error = (
            f"{sys.executable} cannot run plugins, which need Python 3.9 or later with NumPy ({missing})."
            " Install it there, or name another interpreter in QUADBENCH_PYTHON"
        )
        replies.write(json.dumps({"error": error}).encode() + b"\n")
        replies.flush()
        return
    for name, source in sources.items():
        module = sys.modules[name] = types.ModuleType(name)
        exec(compile(source, f"<{name}>", "exec"), vars(module))
    sys.modules["quadbench.worker"].serve(sys.argv[2], requests, replies)


start()
