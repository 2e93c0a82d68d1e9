"""Projection DPPs in batches, and volume sampling as a mixture of them."""
from math import pi

import numpy as np
from scipy import linalg, optimize

from . import rng


def thin(gram, levels, most):
    """The positions whose pivot, given those kept before, is above its level."""
    rows, residuals, kept = np.empty((min(most, len(gram)), len(gram))), gram.diagonal().copy(), []
    for i in range(len(gram)):
        if residuals[i] > levels[i] and len(kept) < most:
            k = len(kept)
            rows[k, i:] = (gram[i, i:] - rows[:k, i] @ rows[:k, i:]) / residuals[i]**0.5
            residuals[i:] -= rows[k, i:]**2
            kept.append(i)
    return kept


def in_batches(n, propose):
    """propose(count) gives points of the mixture and their features. Each batch shrinks the complement by QR."""
    basis, nodes = np.eye(n), []
    while len(nodes) < n:
        x, features = propose(n)
        levels = rng.random(n) * np.einsum("ij,ij->i", features, features)
        z = features @ basis if nodes else features
        passed = np.flatnonzero(np.einsum("ij,ij->i", z, z) > levels)
        z = z[passed]
        kept = thin(z @ z.T, levels[passed], n - len(nodes))
        nodes += list(x[passed[kept]])
        if kept and len(nodes) < n:
            basis = basis @ linalg.qr(z[kept].T, check_finite=False)[0][:, len(kept):]
    return np.array(nodes)


def hermite_functions(x, count):
    p = np.empty((count, len(x)))
    p[0] = (2 * pi)**-0.25 * np.exp(-x * x / 4)
    p[1] = x * p[0]
    for k in range(1, count - 1):
        p[k + 1] = (x * p[k] - k**0.5 * p[k - 1]) / (k + 1)**0.5
    return p


def hermite_plane(n):
    """Proposals invert a fine table of each distribution function, so they are approximate."""
    degrees = np.array(sorted(np.ndindex(64, 64), key=lambda d: (sum(d), d))[:n])
    count = degrees.max() + 1
    t = np.linspace(-16, 16, 4001)
    sums = (hermite_functions(t, count)**2).cumsum(1)
    levels, places = (sums / sums[:, -1:] + np.arange(count)[:, None]).ravel(), np.tile(t + 0.004, count)

    def propose(size):
        x = np.interp(degrees[rng.integers(n, size=size)] + rng.random((size, 2)), levels, places)
        return x, (hermite_functions(x[:, 0], count)[degrees[:, 0]] * hermite_functions(x[:, 1], count)[degrees[:, 1]]).T

    return lambda: in_batches(n, propose).std()


def hermite_line(n):
    """The tridiagonal model of the Gaussian unitary ensemble."""
    def trial():
        beside = np.sqrt(rng.gamma(np.arange(n - 1, 0, -1)))
        return linalg.eigvalsh_tridiagonal(rng.normal(size=n), beside, lapack_driver="sterf").max()

    return trial


def volume_by_spectrum(n):
    """Sobolev order 2: Poisson sampling conditioned on N functions among 32 N, then their DPP."""
    frequencies = (np.arange(32 * n) + 1) // 2
    sigma = np.maximum(frequencies, 1.0)**-4
    tilt = np.exp(optimize.brentq(lambda t: (1 / (1 + np.exp(-t) / sigma)).sum() - n, 0, 60))
    chances = tilt * sigma / (1 + tilt * sigma)

    def trial():
        while len(m := np.flatnonzero(rng.random(len(chances)) < chances)) != n:
            continue
        rates, phases, heights = 2 * pi * frequencies[m], pi / 2 * ((m % 2 == 0) & (m > 0)), np.where(m, 2**0.5, 1)

        def propose(count):
            k = rng.integers(n, size=3 * count + 30)
            x = rng.random(len(k))
            x = x[rng.random(len(k)) < (heights[k] * np.cos(rates[k] * x - phases[k]))**2 / 2][:count]
            return (x, heights * np.cos(np.outer(x, rates) - phases)) if len(x) == count else propose(count)

        return in_batches(n, propose).mean()

    return trial


def circular_unitary(n):
    """The eigenvalues of a dense Haar matrix, as DPPy's full model finds them."""
    def trial():
        q, r = np.linalg.qr(rng.standard_normal((n, n)) + 1j * rng.standard_normal((n, n)))
        return np.angle(np.linalg.eigvals(q * (np.diag(r) / abs(np.diag(r))))).mean()

    return trial
