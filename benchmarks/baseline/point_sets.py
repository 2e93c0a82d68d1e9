"""Equal weights on Sobol points, lattices and grids, and Gauss rules."""
from math import pi

import numpy as np
from scipy import fft, special
from scipy.stats import qmc

from . import rng
from .kernels import sobolev


def powers(base, count, n):
    found = np.ones(1, np.int64)
    while len(found) < count:
        found = np.r_[found, found * pow(base, len(found), n) % n]
    return found[:count]


def generating_vector(n, dimension):
    """The fast component-by-component search of Nuyens and Cools, for a power of two."""
    units = powers(5, n // 4, n)
    kernels = [sobolev((units[:n >> (k + 2)] << k) % n / n) for k in range(n.bit_length() - 2)]
    spectra, products, vector = [fft.rfft(k) for k in kernels], [k.copy() for k in kernels], [1]
    for _ in range(dimension - 1):
        sums = np.zeros(len(units))
        for product, spectrum in zip(products, spectra):
            sums.reshape(-1, len(product))[:] += fft.irfft(fft.rfft(product).conj() * spectrum, len(product))
        best = sums.argmin()
        vector.append(min(units[best], n - units[best]))
        for product, kernel in zip(products, kernels):
            product *= np.roll(kernel, -best)
    return np.array(vector)


def lattice_search(n):
    return lambda: generating_vector(n, 8)[-1]


def first_row(vector, n):
    return sobolev((vector[:, None] * np.arange(n) & (n - 1)) / n).prod(0)


def lattice_wce2(n):
    vector = generating_vector(n, 4)
    return lambda: first_row(vector, n).mean() - 1


def lattice_okq(n):
    vector = generating_vector(n, 4)
    return lambda: 1 - fft.irfft(fft.rfft(np.ones(n)) / fft.rfft(first_row(vector, n)).real, n).sum()


def grid_wce2(n):
    def trial():
        side = round(n**0.25)
        x = (np.arange(side) + 0.5) / side
        return sobolev(abs(x[:, None] - x)).mean()**4 - 1

    return trial


def sobol_wce2(n, method="WD"):
    """SciPy's discrepancy, a compiled sum over all pairs. The wrap-around kernel has the form of Sobolev's."""
    return lambda: qmc.discrepancy(qmc.Sobol(4, rng=rng).random(n), method=method)


def genz_gaussian(n, scrambled_sobol):
    """The error on exp(−25 |x − 0.37|²) in eight dimensions."""
    exact = (pi**0.5 / 10 * (special.erf(5 * 0.63) + special.erf(5 * 0.37)))**8

    def trial():
        x = qmc.Sobol(8, rng=rng).random(n) if scrambled_sobol else rng.random((n, 8))
        x -= 0.37
        return np.exp(-25 * np.einsum("ij,ij->i", x, x)).mean() - exact

    return trial


def gauss_jacobi(n):
    return lambda: special.roots_jacobi(n, 0.99, 0)[1].sum()


def leverage(n):
    """Under a periodic Sobolev kernel the leverage density is 1."""
    return lambda: rng.random(n)[0]
