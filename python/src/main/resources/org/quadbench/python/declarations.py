"""Reads a plugin's name, summary and parameters from its function's signature and docstring."""

import inspect
import math
import numbers
import re
import typing

SUPPLIED = {"sampler": ("problem", "rng"), "estimator": ("problem", "rng"), "integrand": ("problem",)}
TYPES = {bool: "flag", int: "integer", float: "number", str: "text"}


class Mistake(Exception):
    """A fault in a declaration, which needs no traceback."""


class Plugin:
    """A declared function, ready to be described and called."""

    def __init__(self, declared):
        self.declared = declared
        self.kind = declared.kind
        self.function = declared.function
        self.name = declared.name or hyphenated(self.function.__name__).lower()
        self.doc = inspect.getdoc(self.function) or ""
        first, *rest = inspect.signature(self.function).parameters.values() or [None]
        if first is None or first.name in SUPPLIED[self.kind]:
            given = {"sampler": "the number of nodes", "estimator": "the nodes", "integrand": "the points"}
            raise self.mistake(f"must take {given[self.kind]} first")
        self.supplied = [p.name for p in rest if p.name in SUPPLIED[self.kind]]
        described = {p.name: self.parameter(p) for p in rest if p.name not in self.supplied}
        self.parameters = {name: one for name, one in described.items() if one}

    def description(self):
        summary = " ".join(self.doc.split("\n\n")[0].split())
        described = {
            "kind": self.kind,
            "name": self.name,
            "summary": summary or f"The function {self.function.__name__}.",
            "citation": self.declared.citation,
            "parameters": list(self.parameters.values()),
            "random": bool(self.declared.random),
            "trusted": bool(self.declared.trusted),
        }
        integral = self.declared.integral
        if callable(integral):
            described["computes_integral"] = True
        elif is_number(integral):
            described["integral"] = float(integral)
        elif integral is not None:
            raise self.mistake(f"has the integral {integral!r}, which is no finite number and no function")
        return described

    def keywords(self, arguments):
        """The arguments of a call under their names in Python."""
        return {name: arguments[one["name"]] for name, one in self.parameters.items()}

    def parameter(self, parameter):
        """Its description, or None for one that a suite cannot set and that has a default."""
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            return None
        default, required = parameter.default, parameter.default is parameter.empty
        described = self.type_of(parameter)
        if described is None and required:
            supplied = " and ".join(SUPPLIED[self.kind])
            raise self.mistake(
                f"has the parameter '{parameter.name}', which needs a default or one of the types float,"
                f" int, bool, str, Literal and list[float]. quadbench supplies only {supplied}"
            )
        if described is None or default is None or default in (math.inf, -math.inf):
            return None
        described.update(name=hyphenated(parameter.name), summary=self.meaning(parameter.name))
        if not required:
            described["default"] = default.item() if hasattr(default, "item") else default
        return described

    def type_of(self, parameter):
        hint, default = parameter.annotation, parameter.default
        if isinstance(hint, str):
            try:
                hint = eval(hint, inspect.unwrap(self.function).__globals__)
            except NameError:
                return None
        if hint is parameter.empty:
            listed = isinstance(default, (list, tuple)) and default and all(map(is_number, default))
            hint = typing.List[float] if listed else float if isinstance(default, float) else type(default)
        origin, arguments = typing.get_origin(hint), typing.get_args(hint)
        if origin is typing.Literal and all(isinstance(word, str) for word in arguments):
            return {"type": "text", "choices": list(arguments)}
        if origin is list and arguments == (float,):
            return {"type": "numbers"}
        return {"type": TYPES[hint]} if hint in TYPES else None

    def meaning(self, name):
        """From the docstring's `name: text` or `:param name: text`, or NumPy's `name : type` above text."""
        styles = rf"^\s*{name} :.*\n\s+(.+)|^\s*(?::param )?{name}(?: \(.*\))?: +(.+)"
        found = re.search(styles, self.doc, re.MULTILINE)
        return (found[1] or found[2]) if found else f"The argument {name}."

    def mistake(self, text):
        return Mistake(f"the {self.kind} '{self.name}' {text}")


def hyphenated(name):
    return name.strip("_").replace("_", "-")


def is_number(value):
    return isinstance(value, numbers.Real) and math.isfinite(value)
