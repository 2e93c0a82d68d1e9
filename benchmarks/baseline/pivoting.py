"""Samplers that follow the residual variance or the worst-case error."""
import numpy as np
from scipy import linalg
from scipy.linalg.blas import dger
from scipy.stats import qmc

from . import rng
from .dpp import thin
from .kernels import matern_embedding, matern_gram, sobolev, sobolev_gram

VARIANCE = sobolev(0.0)**2  # k(x,x) for order 1 in two dimensions
CANDIDATES = 4096


def random_pivots(n):
    """Exact rejection under the bound k(x,x), in batches."""
    x, factor, known = np.empty((n, 2)), np.zeros((n, n)), 0
    while known < n:
        y, levels = rng.random((128, 2)), VARIANCE * rng.random(128)
        z = np.zeros((0, 128))
        if known:
            z = linalg.solve_triangular(factor[:known, :known], sobolev_gram(y, x[:known]).T, lower=True, check_finite=False)
        passed = VARIANCE - np.einsum("ij,ij->j", z, z) > levels
        y, z = y[passed], z[:, passed]
        gram = sobolev_gram(y, y) - z.T @ z
        kept = thin(gram, levels[passed], n - known)
        new = slice(known, known + len(kept))
        x[new], factor[new, :known], factor[new, new] = y[kept], z[:, kept].T, np.linalg.cholesky(gram[np.ix_(kept, kept)])
        known += len(kept)
    return x


def rpcholesky(n):
    return lambda: random_pivots(n).mean()


def volume_chain(n):
    """Ten sweeps from randomly pivoted nodes, each node against seven rivals, with updates of the inverse."""
    def trial():
        x = random_pivots(n)
        for _ in range(10):
            inverse = np.asfortranarray(linalg.inv(sobolev_gram(x, x)))
            for i in range(n):
                y = rng.random((7, 2))
                k = sobolev_gram(y, x)
                z, own = k @ inverse, inverse[i, i]
                residuals = VARIANCE - np.einsum("ij,ij->i", k, z) + z[:, i]**2 / own
                sums = residuals.cumsum()
                j = sums.searchsorted(rng.random() * (sums[-1] + 1 / own))
                if j < 7:
                    old = inverse[:, i].copy()
                    new = z[j] - z[j, i] / own * old
                    new[i], x[i] = -1, y[j]
                    dger(-1 / own, old, old, a=inverse, overwrite_a=True)
                    dger(1 / residuals[j], new, new, a=inverse, overwrite_a=True)
        return x.mean()

    return trial


def candidates():
    x = qmc.Sobol(2, scramble=False).random(CANDIDATES)
    return x, matern_embedding(x)


def herding(n):
    def trial():
        x, embedding = candidates()
        scores, chosen = 0.5 - embedding, []
        for _ in range(n):
            chosen.append(scores.argmin())
            scores += matern_gram(x[chosen[-1:]], x)[0] - embedding
        return x[chosen].mean()

    return trial


def greedy(n):
    def trial():
        x, errors = candidates()
        variances, rows, chosen = np.ones(CANDIDATES), np.empty((n, CANDIDATES)), []
        for k in range(n):
            i = (errors * errors / variances).argmax()
            chosen.append(i)
            root = variances[i]**0.5
            rows[k] = (matern_gram(x[i:i + 1], x)[0] - rows[:k, i] @ rows[:k]) / root
            errors -= rows[k] * (errors[i] / root)
            variances -= rows[k]**2
            variances[i] = np.inf
        return x[chosen].mean()

    return trial
