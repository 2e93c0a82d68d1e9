"""Serves one script's functions by the protocol of docs/protocol.md."""

import inspect
import json
import platform
import random
import sys
import threading
import traceback
import types
from pathlib import Path

import numpy as np

import quadbench
from quadbench.declarations import Mistake, Plugin
from quadbench.imports import beside, loaded

PROTOCOL = 1
DOUBLE = np.dtype("<f8")


class Wire:
    """Messages of one line of JSON, followed by the arrays whose shapes it lists."""

    def __init__(self, requests, replies):
        self.requests, self.replies = requests, replies
        self.turn = threading.Lock()

    def send(self, header, arrays=()):
        arrays = [doubles(array) for array in arrays]
        self.replies.write(json.dumps({**header, "arrays": [a.shape for a in arrays]}).encode() + b"\n")
        for array in arrays:
            self.replies.write(array.tobytes())
        self.replies.flush()

    def receive(self):
        line = self.requests.readline()
        if not line:
            raise SystemExit
        header = json.loads(line)
        arrays = [np.empty(shape, DOUBLE) for shape in header["arrays"]]
        for array in arrays:
            self.requests.readinto(array.reshape(-1).view(np.uint8))
        return header, arrays

    def ask(self, question, arrays, **more):
        with self.turn:
            self.send({"ask": question, **more}, arrays)
            header, answer = self.receive()
        if "error" in header:
            raise ValueError(f"problem.{question} {header['error']}")
        return answer


class Script:
    """A loaded script, which answers calls."""

    def __init__(self, path, wire):
        self.path, self.wire = path, wire
        self.problems = {}
        name = path.stem if path.stem not in sys.modules else f"plugin_{path.stem}"
        module = sys.modules[name] = types.ModuleType(name)
        module.__file__ = str(path)
        sys.argv = [str(path)]
        sys.path.insert(0, str(path.parent))
        sys.dont_write_bytecode = True
        seed_shared_generators(np.zeros(2, "<u4"))  # So that every process draws the same constants while it loads.
        exec(compile(path.read_bytes(), str(path), "exec", dont_inherit=True), vars(module))
        self.plugins = [Plugin(declared) for declared in quadbench.declared]
        self.by_name = {(plugin.kind, plugin.name): plugin for plugin in self.plugins}
        self.modules = beside(path)
        self.modules_seen = len(sys.modules)

    def greeting(self):
        if not self.plugins:
            raise Mistake("it has no function under @quadbench.sampler, .estimator or .integrand")
        return {
            "protocol": PROTOCOL,
            "runtime": f"Python {platform.python_version()}, NumPy {np.__version__}",
            "files": sorted(file.relative_to(self.path.parent).as_posix() for file in self.modules),
            "plugins": [plugin.description() for plugin in self.plugins],
        }

    def answer(self, call, arrays):
        """The arrays of the reply."""
        kind = call["call"]
        plugin = self.by_name["integrand" if kind == "integral" else kind, call["name"]]
        keywords = plugin.keywords(call["arguments"])
        if call["problem"] not in self.problems:
            self.problems[call["problem"]] = quadbench.Problem(call["dimension"], self.wire.ask)
        problem = self.problems[call["problem"]]
        if kind == "integral":
            known = {**keywords, "problem": problem}
            wanted = inspect.signature(plugin.declared.integral).parameters
            result = plugin.declared.integral(**{name: known[name] for name in wanted if name in known})
        else:
            if "problem" in plugin.supplied:
                keywords["problem"] = problem
            if "seed" in call:
                seed = np.array(call["seed"], "<u4")
                seed_shared_generators(seed)
                if "rng" in plugin.supplied:
                    keywords["rng"] = np.random.Generator(np.random.PCG64(seed))
            result = plugin.function(call["n"] if kind == "sampler" else arrays[0], **keywords)
        self.require_known_modules()
        return result if kind == "sampler" and isinstance(result, tuple) else [result]

    def require_known_modules(self):
        if len(sys.modules) != self.modules_seen:
            for file in set(loaded(self.path.parent)) - self.modules - {self.path}:
                raise Mistake(f"a change in {file.name} would go unnoticed: name it in an import statement")
            self.modules_seen = len(sys.modules)


def seed_shared_generators(words):
    """For code that draws from np.random or random, and not from a generator of its own."""
    np.random.seed(words)
    # Both are Mersenne Twisters, which would give the same numbers from the same words.
    random.seed(int.from_bytes(words.tobytes(), "big"))


def doubles(value):
    array = np.asarray(value)
    if value is None or array.dtype.kind not in "fiubO":
        found = "None" if value is None else f"values of the type {array.dtype}"
        raise Mistake(f"it gave {found}, where real numbers are needed")
    return array.astype(DOUBLE, copy=False)


def failure(error, script):
    """The cause in one line, which names the last place in the user's files, and the whole traceback."""
    if isinstance(error, Mistake):
        return {"error": str(error)}
    frames = [f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith("<quadbench")]
    own = [f for f in frames if script.parent in Path(f.filename).parents and "-packages" not in f.filename]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    head = ["Traceback (most recent call last):\n", *traceback.format_list(frames)] if frames else []
    return {
        "error": f"{type(error).__name__}: {error}{place}",
        "trace": "".join(head + traceback.format_exception_only(type(error), error)).rstrip(),
    }


def serve(path, requests, replies):
    wire, path = Wire(requests, replies), Path(path).resolve()
    try:
        script = Script(path, wire)
        wire.send(script.greeting())
    except BaseException as error:  # Even sys.exit() is a fault of the script.
        wire.send(failure(error, path))
        return
    while True:
        call, arrays = wire.receive()
        try:
            reply = {}, [doubles(array) for array in script.answer(call, arrays)]
        except BaseException as error:
            reply = failure(error, path), []
        try:
            wire.send(*reply)
        except BrokenPipeError:
            return
