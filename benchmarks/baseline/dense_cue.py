"""One draw of the circular unitary ensemble from a dense Haar matrix, on all cores.

Usage: dense_cue.py N. Prints the seconds.
"""
import sys
import timeit

import numpy as np


def cue(n, rng):
    q, r = np.linalg.qr(rng.standard_normal((n, n)) + 1j * rng.standard_normal((n, n)))
    u = q * (np.diag(r) / abs(np.diag(r)))
    return (np.angle(np.linalg.eigvals(u)) / (2 * np.pi)) % 1


if __name__ == "__main__":
    print(timeit.timeit(lambda: cue(int(sys.argv[1]), np.random.default_rng(0)), number=1))
