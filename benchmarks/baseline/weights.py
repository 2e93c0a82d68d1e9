"""Weights on independent nodes, with their squared worst-case error where the case asks for it."""
import numpy as np
from numpy.polynomial.legendre import legvander
from scipy import linalg, optimize

from . import rng
from .kernels import MATERN_SQUARED_NORM, matern_embedding, matern_gram, sobolev_gram


def least_error(gram, embedding, squared_norm):
    """By Cholesky's factorisation, with jitter if it fails."""
    for jitter in 0, 1e-12, 1e-10:
        try:
            gram.flat[::len(gram) + 1] += jitter
            factor = linalg.cho_factor(gram.T, check_finite=False)
            break
        except linalg.LinAlgError:
            continue
    w = linalg.cho_solve(factor, embedding, check_finite=False)
    return squared_norm - 2 * w @ embedding + w @ gram @ w


def okq_sobolev(n, order):
    def trial():
        x = rng.random((n, 2))
        return least_error(sobolev_gram(x, x, order), np.ones(n), 1)

    return trial


def okq_matern(n, dimension):
    def trial():
        x = rng.random((n, dimension))
        return least_error(matern_gram(x, x), matern_embedding(x), MATERN_SQUARED_NORM**dimension)

    return trial


def okq_gaussian(n, dimension):
    def trial():
        x = rng.normal(size=(n, dimension))
        half = 0.5 * (x * x).sum(1)
        gram = x @ x.T
        gram -= half
        gram -= half[:, None]
        return least_error(np.exp(gram, out=gram), 2**(-dimension / 2) * np.exp(-half / 2), 3**(-dimension / 2))

    return trial


def okq_flint(n):
    """The Gaussian kernel in two dimensions, in FLINT's floating point at 128 bits, with no error bounds."""
    from flint import arb, arb_mat, ctx

    def trial():
        ctx.prec = 128
        scale = arb(0.5).sqrt()
        x = [(scale * a, scale * b) for a, b in rng.normal(size=(n, 2)).tolist()]
        rows = [[None] * n for _ in range(n)]
        for i, (a, b) in enumerate(x):
            for j, (c, d) in enumerate(x[:i + 1]):
                rows[i][j] = rows[j][i] = ((a - c) * (c - a) + (b - d) * (d - b)).exp()
        embedding = arb_mat([[(-(a * a + b * b) / 2).exp() / 2] for a, b in x])
        w = arb_mat(rows).solve(embedding, algorithm="approx")
        return float(1 / arb(3) - (w.transpose() * embedding)[0, 0])

    return trial


def nonnegative(n):
    def trial():
        x = rng.random((n, 2))
        gram, embedding = matern_gram(x, x), matern_embedding(x)
        factor = linalg.cholesky(gram, check_finite=False)
        w = optimize.nnls(factor, linalg.solve_triangular(factor, embedding, trans="T"), maxiter=50 * n)[0]
        return MATERN_SQUARED_NORM**2 - 2 * w @ embedding + w @ gram @ w

    return trial


def bardenet_hardy(n):
    """On the two-dimensional Legendre basis, as one product of the two axes' squares."""
    side = int(np.ceil(n**0.5))
    norms = np.zeros((side, side))
    for i, j in sorted(np.ndindex(side, side), key=lambda degrees: (max(degrees), degrees))[:n]:
        norms[i, j] = (2 * i + 1) * (2 * j + 1)

    def trial():
        squares = legvander(rng.uniform(-1, 1, (2, n)), side - 1)**2
        return (1 / np.einsum("ij,ij->i", squares[0] @ norms, squares[1])).sum()

    return trial
