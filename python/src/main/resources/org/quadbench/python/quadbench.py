"""Samplers, estimators and integrands for quadbench, written as Python functions.

``quadbench run suite.yaml --plugins mine.py`` supplies this module. The decorators return the
function unchanged, so with this file on the path a script also runs and tests by itself.
"""

from __future__ import annotations

import functools
import operator
from dataclasses import dataclass
from typing import Any, Callable

import numpy as np

__all__ = ["Problem", "estimator", "integrand", "sampler"]


@dataclass(frozen=True)
class Declared:
    """A decorated function, with what its decorator was given."""

    kind: str
    function: Callable[..., Any]
    name: str | None
    citation: str
    random: bool = True
    integral: float | Callable[..., float] | None = None
    trusted: bool = False


declared: list[Declared] = []


def sampler(function=None, *, name: str | None = None, citation: str = "", random: bool = True):
    """Declares ``f(n, problem, rng, ...)``, which returns n × d nodes, or a pair of nodes and weights.

    A sampler with ``random=False`` runs once for each size.
    """
    return _declare("sampler", function, name, citation, random=random)


def estimator(function=None, *, name: str | None = None, citation: str = ""):
    """Declares ``f(nodes, problem, ...)``, which returns a weight for each of the n × d nodes."""
    return _declare("estimator", function, name, citation)


def integrand(function=None, *, name: str | None = None, citation: str = "", integral=None, trusted: bool = False):
    """Declares ``f(x, ...)``, which returns a value for each of the n × d points.

    ``integral`` is a number, or a function of any of ``problem`` and the integrand's parameters.
    Without it only the metric ``estimate`` applies. It is checked against the function's values,
    unless it is ``trusted``.
    """
    return _declare("integrand", function, name, citation, integral=integral, trusted=trusted)


def _declare(kind, function, name, citation, **more):
    if function is None:
        return lambda later: _declare(kind, later, name, citation, **more)
    if not callable(function):
        raise TypeError(f"the options of quadbench.{kind} go by name, such as name='my-{kind}'")
    declared.append(Declared(kind, function, name, citation, **more))
    return function


class Problem:
    """The measure, kernel and target of a trial, in doubles. Points are the rows of an array."""

    def __init__(self, dimension: int, ask: Callable[..., list[np.ndarray]]):
        self.dimension = dimension
        self._ask = ask

    def from_cube(self, u) -> np.ndarray:
        """The images of points of the unit cube, under the map that takes it to the measure."""
        return self._ask("from_cube", [self._points(u)])[0]

    def draw(self, count: int) -> np.ndarray:
        """Independent draws from the measure, seeded from the trial."""
        return self._ask("draw", [], count=operator.index(count))[0]

    def kernel(self, x, y) -> np.ndarray:
        """The matrix of k(x_i, y_j)."""
        return self._ask("kernel", [self._points(x), self._points(y)])[0]

    def embedding(self, x) -> np.ndarray:
        """∫ k(x_i, y) g(y) dω(y) for each point, where g is the target; for a sampler g = 1."""
        return self._ask("embedding", [self._points(x)])[0]

    def target(self, x) -> np.ndarray:
        """g(x_i) for each point."""
        return self._ask("target", [self._points(x)])[0]

    def basis(self, count: int, x) -> np.ndarray:
        """The first eigenfunctions, with a row for each function and a column for each point."""
        return self._ask("basis", [self._points(x)], count=operator.index(count))[0]

    def eigenvalues(self, count: int) -> np.ndarray:
        """The largest eigenvalues, in order."""
        return self._ask("eigenvalues", [], count=operator.index(count))[0]

    @functools.cached_property
    def bounds(self) -> np.ndarray:
        """The lower and the upper bound of each coordinate, as two rows. They may be infinite."""
        return self._shared("bounds")

    @functools.cached_property
    def data(self) -> np.ndarray:
        """The distinct rows of a data set, in the file's units."""
        return self._shared("data")

    @functools.cached_property
    def masses(self) -> np.ndarray:
        """The probability of each row of ``data``, which is higher for one that the file repeats."""
        return self._shared("masses")

    def _shared(self, question: str) -> np.ndarray:
        array = self._ask(question, [])[0]
        array.flags.writeable = False  # Later trials get the same array.
        return array

    def _points(self, x) -> np.ndarray:
        """A flat array is many points on a line, and one point in more dimensions."""
        x = np.asarray(x)
        if x.ndim < 2:
            return x.reshape(-1, 1) if self.dimension == 1 else x.reshape(1, -1)
        return x
