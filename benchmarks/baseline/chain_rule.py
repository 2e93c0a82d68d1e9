"""The chain-rule DPP on `jacobi: {a: 0, b: 0, dimension: 2}`, vectorised in NumPy.

Proposals and their features are made in bulk. Each node tests a batch of them against the
shrinking complement basis in one matrix product, and shrinks the basis in place with BLAS.
"""
import numpy as np
from scipy.linalg.blas import dger

from . import rng


def legendre(x, count):
    """The first `count` orthonormal polynomials at x, one a row."""
    p = np.empty((count + 1, len(x)))
    p[0], p[1] = 1, x
    for k in range(1, count - 1):
        p[k + 1] = (2 * k + 1) / (k + 1) * x * p[k] - k / (k + 1) * p[k - 1]
    return p[:count] * np.sqrt(2 * np.arange(count) + 1)[:, None]


def draw_squares(degrees, count):
    """One draw from φ² dω for each degree, by rejection from the arcsine law.

    Bernstein's inequality bounds the ratio of the densities, (π/2) sin θ φ(cos θ)², by 2.
    """
    x = np.empty(len(degrees))
    pending = np.arange(len(degrees))
    while len(pending):
        tries = np.tile(pending, 1 + 1000 // len(pending))
        t = np.cos(np.pi * rng.random(len(tries)))
        phi = legendre(t, count)[degrees[tries], np.arange(len(tries))]
        kept = rng.random(len(tries)) < np.pi / 4 * np.sqrt(1 - t * t) * phi * phi
        x[tries[kept]] = t[kept]
        pending = np.setdiff1d(pending, tries[kept], assume_unique=True)
    return x


def propose(size, degrees):
    """Points from the mixture, their features, and the residuals that they must exceed."""
    count = degrees.max() + 1
    picked = degrees[rng.integers(len(degrees), size=size)]
    x = draw_squares(picked.ravel(), count).reshape(size, 2)
    features = legendre(x[:, 0], count).T.take(degrees[:, 0], axis=1)
    features *= legendre(x[:, 1], count).T.take(degrees[:, 1], axis=1)
    return x, features, rng.random(size) * np.einsum("ij,ij->i", features, features)


def draw(degrees):
    n = len(degrees)
    basis = np.eye(n)
    nodes = np.empty((n, 2))
    at, x = 0, ()
    for rank in range(n, 0, -1):
        while True:
            if at == len(x):
                expected = n * (np.log(rank) + 0.58)
                x, features, levels = propose(int(min(expected, 1000 + n)), degrees)
                at = 0
            end = min(len(x), at + (n // rank if 4 * rank < n else 1))
            z = features[at:end] @ basis.T
            passed = np.vecdot(z, z) > levels[at:end]
            first = passed.argmax()
            if passed[first]:
                break
            at = end
        nodes[n - rank] = x[at + first]
        at += first + 1
        # A Householder reflection turns the accepted direction into the last row, which is dropped.
        v = z[first]
        v[-1] += np.copysign(np.sqrt(v @ v), v[-1])
        if rank > 1:
            basis = dger(-2 / (v @ v), v @ basis, v[:-1], a=basis[:-1].T, overwrite_a=True).T
    return nodes


def first_degrees(n):
    """By largest degree, and then lexicographically."""
    side = range(int(np.ceil(np.sqrt(n))))
    return np.array(sorted(((i, j) for i in side for j in side), key=lambda d: (max(d), d))[:n])


def legendre_plane(n):
    degrees = first_degrees(n)
    return lambda: draw(degrees).mean()
