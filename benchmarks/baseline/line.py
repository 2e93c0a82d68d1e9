"""The error of optimal weights on a line in O(N), in forms that do not cancel."""
from math import factorial, pi

import numpy as np
from numpy.polynomial.legendre import leggauss
from scipy import linalg, special

from . import rng
from .kernels import RATE

# The stiffness matrix and the load of a Hermite element, on the derivatives at its two ends.
ELEMENTS = {
    2: (np.array([[4.0, 2], [2, 4]]), np.array([1, -1]) / 12),
    3: (np.array([[192.0, 36, 168, -24], [36, 9, 24, -3], [168, 24, 192, -36], [-24, -3, -36, 9]]),
        np.array([12, 1, -12, 1]) / 120),
}


def sobolev(n, order):
    """Periodic order 2 or 3, by Hermite elements. Folding the cycle makes the system banded."""
    stiffness, load = ELEMENTS[order]
    m = order - 1

    def trial():
        x = np.sort(rng.random(n))
        h = np.diff(x, append=x[0] + 1)
        i = np.arange(n)
        place = np.minimum(2 * i, 2 * (n - i) - 1)
        unknowns = [p * m + k for p in (place, np.roll(place, -1)) for k in range(m)]
        scales = [h**(k + 1) for k in range(m)] * 2
        band, right, inverse = np.zeros((3 * m, n * m)), np.zeros(n * m), h**(1 - 2 * order)
        for a in range(2 * m):
            right[unknowns[a]] += load[a] * scales[a] * h
            for b in range(a + 1):
                entry = abs(unknowns[a] - unknowns[b]), np.minimum(unknowns[a], unknowns[b])
                band[entry] += stiffness[a, b] * scales[a] * scales[b] * inverse
        bubbles = factorial(order)**2 / factorial(2 * order) / factorial(2 * order + 1) * (h * h / inverse).sum()
        variance = (2 * pi)**(2 * order) * (bubbles + right @ linalg.solveh_banded(band, right, lower=True))
        return variance / (1 + variance)

    return trial


def matern(n):
    """Smoothness 3/2. The state (f, f') is Markov, so f' given f has a tridiagonal precision."""
    t, gauss_weights = leggauss(5)
    inner = slice(1, -1)

    def trial():
        x = np.sort(rng.random(n))
        h = np.r_[x[0], np.diff(x), 1 - x[-1]]
        s, w = h[:, None] * (t + 1) / 2, h[:, None] * gauss_weights / 2
        decay = np.exp(-RATE * s)
        # The responses of f, f' and the integral to the noise in a gap, and their covariances.
        responses = s * decay, (1 - RATE * s) * decay, special.gammainc(2, RATE * s) / RATE**2
        q00, q01, q11, q02, q12, q22 = (4 * RATE**3 * np.einsum("ij,ij,ij->i", responses[i], responses[j], w)
                                        for i, j in ((0, 0), (0, 1), (1, 1), (0, 2), (1, 2), (2, 2)))
        determinant = q00 * q11 - q01**2
        i00, i01, i11 = q11 / determinant, -q01 / determinant, q00 / determinant
        b0, b1 = i00 * q02 + i01 * q12, i01 * q02 + i11 * q12
        a0, a1 = h * np.exp(-RATE * h), (1 - RATE * h) * np.exp(-RATE * h)
        c = special.gammainc(2, RATE * h) / RATE**2
        load = np.r_[(c - b0 * a0 - b1 * a1)[inner], c[-1]] + np.r_[-c[0], b1[inner]]
        diagonal = np.r_[(i00 * a0**2 + 2 * i01 * a0 * a1 + i11 * a1**2)[inner], 0] + np.r_[1 / RATE**2, i11[inner]]
        slopes = linalg.solveh_banded([diagonal, np.r_[-(i01 * a0 + i11 * a1)[inner], 0]], load, lower=True)
        return q22.sum() - (b0 * q02 + b1 * q12)[inner].sum() + load @ slopes

    return trial
