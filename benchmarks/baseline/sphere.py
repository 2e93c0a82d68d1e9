"""Points on the sphere, and their error under the kernel 8/3 - d."""
from math import isqrt, pi

import numpy as np
from scipy import linalg, special
from scipy.spatial.distance import pdist

from . import rng
from .dpp import in_batches


def wce2(n):
    def trial():
        x = rng.standard_normal((n, 3))
        return 4 / 3 - 2 * pdist(x / np.linalg.norm(x, axis=1, keepdims=True)).sum() / n**2

    return trial


def spherical_ensemble(n):
    def trial():
        a, b = rng.standard_normal((2, n, 2 * n)).view(complex)
        return abs(linalg.eigvals(linalg.solve(a, b, check_finite=False), check_finite=False)).mean()

    return trial


def harmonic_ensemble(n):
    """N is a square, so the mixture of the squared harmonics is the uniform measure."""
    top = isqrt(n) - 1
    degrees, orders = np.array([(l, m) for l in range(top + 1) for m in range(-l, l + 1)]).T
    heights = np.where(orders, 2**0.5, 1)[:, None]

    def propose(count):
        x = rng.random((count, 2))
        angles = np.outer(np.arange(top + 1), 2 * pi * x[:, 1])
        waves = np.vstack([np.cos(angles), np.sin(angles[:0:-1])])
        legendre = special.sph_legendre_p_all(top, top, np.arccos(1 - 2 * x[:, 0]))[0]
        return x, (heights * legendre[degrees, abs(orders)] * waves[orders]).T

    return lambda: in_batches(n, propose).mean()
