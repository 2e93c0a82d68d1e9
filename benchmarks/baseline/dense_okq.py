"""okq and its error on 2000 independent nodes, two-dimensional Sobolev kernel, on one thread.

Usage: dense_okq.py ORDER. Prints the median seconds. Plain doubles, with no estimate of the error.
"""
import os
import sys
import timeit

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
from scipy.linalg import cho_factor, cho_solve


def axis_gram(x, order):
    t = abs(x[:, None] - x)
    u = t * (1 - t)
    if order == 1:
        return (1 + np.pi**2 / 3) - 2 * np.pi**2 * u
    return (1 + np.pi**4 / 45) - 2 * np.pi**4 / 3 * (u * u)


def wce2(nodes, order):
    gram = axis_gram(nodes[0], order)
    gram *= axis_gram(nodes[1], order)
    w = cho_solve(cho_factor(gram.T, check_finite=False), np.ones(len(gram)), check_finite=False)
    return 1 - 2 * w.sum() + w @ gram @ w


if __name__ == "__main__":
    nodes = np.random.default_rng(0).random((2, 2000))
    print(np.median(timeit.repeat(lambda: wce2(nodes, int(sys.argv[1])), number=1, repeat=15)))
