"""Kernel matrices and embeddings, with points in rows."""
from math import pi

import numpy as np

RATE = 3**0.5  # of Matérn 3/2 with the length scale 1
MATERN_SQUARED_NORM = 2 * (2 * RATE - 3 + (3 + RATE) * np.exp(-RATE)) / RATE**2  # on one axis


def sobolev(t, order=1):
    """The periodic Sobolev kernel of order 1 or 2 at the distance t."""
    u = t - t * t
    if order == 1:
        return (1 + pi**2 / 3) - 2 * pi**2 * u
    return (1 + pi**4 / 45) - 2 * pi**4 / 3 * (u * u)


def sobolev_gram(x, y, order=1):
    gram = sobolev(abs(x[:, 0, None] - y[:, 0]), order)
    for axis in range(1, x.shape[1]):
        gram *= sobolev(abs(x[:, axis, None] - y[:, axis]), order)
    return gram


def matern_gram(x, y):
    """One exponential for all axes, in blocks of rows that stay in the cache."""
    gram = np.empty((len(x), len(y)))
    x, y = RATE * x, np.ascontiguousarray(RATE * y.T)
    step = max(1, 16384 // y.shape[1])
    for i in range(0, len(x), step):
        total = abs(x[i:i + step, 0, None] - y[0])
        product = 1 + total
        for axis in range(1, len(y)):
            r = abs(x[i:i + step, axis, None] - y[axis])
            total += r
            r += 1
            product *= r
        np.multiply(product, np.exp(-total), out=gram[i:i + step])
    return gram


def matern_embedding(x):
    left, right = RATE * x, RATE * (1 - x)
    return ((4 - (2 + left) * np.exp(-left) - (2 + right) * np.exp(-right)) / RATE).prod(1)
