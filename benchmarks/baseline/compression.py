"""Four ways to compress a data set under the Gaussian kernel of the median rule. Each takes the Data and N."""
import numpy as np
from scipy.linalg import eigh, qr, solve_triangular
from scipy.linalg.blas import dger, dtrsm
from scipy.spatial.distance import pdist

from . import rng
from .dpp import in_batches


class Data:
    """The rows in units of the median rule's length scale, so that k = exp(−|x − y|²/2)."""

    def __init__(self, rows):
        x = (rows - rows.mean(0)) / rows.std(0)
        squares = np.concatenate([np.zeros(len(x[:10_000])), pdist(x[:10_000], "sqeuclidean")])
        x /= np.sqrt(np.median(squares) / 2)
        half, one = -(x * x).sum(1, keepdims=True) / 2, np.ones((len(x), 1))
        self.size, self.left, self.right = len(x), np.hstack([x, half, one]), np.hstack([x, one, half])

    def kernel(self, i, j=slice(None)):
        exponents = self.left[i] @ self.right[j].T
        return np.exp(exponents, out=exponents)


def proposals(cumulative, count):
    return np.searchsorted(cumulative, rng.random(count) * cumulative[-1])


def accept(gram, levels, most):
    """The proposals whose residual stays above their level, and the Cholesky factor on them."""
    taken, left, factor = [], gram.diagonal().copy(), np.empty((min(most, len(gram)), len(gram)))
    for i in range(len(gram)):
        if left[i] > levels[i]:
            k = len(taken)
            factor[k] = (gram[i] - factor[:k, i] @ factor[:k]) / np.sqrt(left[i])
            left -= factor[k] ** 2
            taken.append(i)
            if len(taken) == most:
                break
    return taken, factor[:len(taken), taken].T


def pivots_of(data, n, block=48):
    f, d, pivots = np.empty((n, data.size)), np.ones(data.size), []
    while True:
        k, s = len(pivots), proposals(np.cumsum(d), block)
        taken, lower = accept(data.kernel(s, s) - f[:k, s].T @ f[:k, s], rng.random(block) * d[s], n - k)
        pivots += list(s[taken])
        if len(pivots) == n:
            return np.array(pivots)
        g = data.kernel(s[taken])
        g -= f[:k, s[taken]].T @ f[:k]
        f[k:len(pivots)] = g = dtrsm(1, lower, g.T, side=1, lower=1, trans_a=1, overwrite_b=1).T
        d = np.maximum(d - np.einsum("ij,ij->j", g, g), 0)


def eigenvectors(data, n):
    pivots = pivots_of(data, 4 * n)
    f = solve_triangular(np.linalg.cholesky(data.kernel(pivots, pivots)), data.kernel(pivots), lower=True)
    values, vectors = eigh(f @ f.T, subset_by_index=[3 * n, 4 * n - 1])
    return np.ascontiguousarray(f.T @ (vectors / np.sqrt(values)))


def cancel(w, null):
    """Moves w along each column in turn until a weight vanishes."""
    null = np.asfortranarray(null)
    while null.shape[1]:
        v, null = null[:, 0], null[:, 1:]
        i = np.argmax(v / np.maximum(w, 1e-300))
        w = np.maximum(w - w[i] / v[i] * v, 0)
        w[i] = 0
        if null.shape[1]:
            null = dger(-1 / v[i], v, null[i].copy(), a=null, overwrite_a=1)
            null[i] = 0
    return w


def recombine(data, n):
    points, counts = np.unique(rng.integers(data.size, size=n * n), return_counts=True)
    w, z = counts / (n * n), rng.integers(data.size, size=10 * n)
    values, vectors = eigh(data.kernel(z, z), subset_by_index=[9 * n + 1, 10 * n - 1], check_finite=False)
    psi = data.kernel(points, z) @ (vectors / np.sqrt(values))
    f = np.column_stack([np.ones(len(w)), psi, 1 - np.einsum("ij,ij->i", psi, psi)])
    while len(w) > n + 1:
        groups = min(2 * (n + 1), len(w))
        starts = np.arange(groups + 1) * len(w) // groups
        before = np.add.reduceat(w, starts[:-1])
        means = np.add.reduceat(f * w[:, None], starts[:-1]) / before[:, None]
        after = cancel(before, qr(means, check_finite=False)[0][:, n + 1:])
        w = w * np.repeat(after / before, np.diff(starts))
        points, f, w = points[w > 0], f[w > 0], w[w > 0]
    v = qr(f[:, :-1], check_finite=False)[0][:, -1:]
    w = cancel(w, v * np.sign(f[:, -1] @ v))
    return points[w > 0], w[w > 0]


def split(root, factor):
    """Two balanced halves, from the matrix of the square-root kernel."""
    f = root[::2] - root[1::2]
    pairs = f[:, ::2] - f[:, 1::2]
    signs, variance = np.zeros(len(pairs)), 0.0
    for i, (b2, u) in enumerate(zip(pairs.diagonal().tolist(), rng.random(len(pairs)).tolist())):
        a = max(max(b2 * variance * factor, 0) ** 0.5, b2, 1e-12)
        signs[i] = 1 if u < (1 - pairs[i] @ signs / a) / 2 else -1
        variance += b2 * max(0, 1 + (b2 - 2 * a) * variance / (a * a))
    first = 2 * np.arange(len(pairs))
    return first + (signs > 0), first + (signs < 0)


def thin(data, points, m, delta, distinct):
    k, n = data.kernel(points, points), len(points)
    lists = [np.arange(n)]
    for j in range(m):
        factor = 2 * np.log(2 * n * m / (2**j * delta))
        lists = [s[half] for s in lists for half in split((k[np.ix_(s, s)] if j else k) ** 2, factor)]
    members = np.zeros((len(lists) + 1, n))
    lists.append(np.arange(2**m - 1, n, 2**m))
    for row, s in zip(members, lists):
        row[s] = 1
    sums = members @ k
    pull = (sums[:-1].sum(0)) / 2**m
    best = np.argmin(np.einsum("ij,ij->i", members, sums / 2 - pull))
    s, costs = lists[best], sums[best] - pull + distinct * 1e6 * members[best]
    for i, old in enumerate(s.tolist()):
        costs -= k[old]
        costs[old] -= distinct * 1e6
        s[i] = new = costs.argmin()
        costs += k[new]
        costs[new] += distinct * 1e6
    return s


def compress_plus_plus(data, n, delta=0.5):
    s = n.bit_length() - 1
    g = min(4, s)
    shares = g + 2**g * (s - g)

    def compress(points):
        if len(points) <= 4**g:
            return points
        points = np.concatenate([compress(quarter) for quarter in np.split(points, 4)])
        half = thin(data, points, 1, delta * len(points) ** 2 / (4 * n * n * 2**g * shares), True)
        return points[half] if rng.random() < 0.5 else np.delete(points, half)

    points = compress(rng.integers(data.size, size=n * n))
    return points[thin(data, points, g, delta * g / shares, False)]


def recombination(data, n):
    return lambda: recombine(data, n)


def rpcholesky(data, n):
    return lambda: pivots_of(data, n)


def dpp(data, n):
    u = eigenvectors(data, n)
    cumulative = np.cumsum((u * u).sum(1))

    def propose(count):
        """By the leverage scores, so that the chain rule needs no pass over the rows."""
        rows = proposals(cumulative, count)
        return rows, u[rows]

    return lambda: in_batches(n, propose)


def thinning(data, n):
    return lambda: compress_plus_plus(data, n)
