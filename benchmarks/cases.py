"""The trials that benchmarks/run times, each beside its baseline. To add one, add a row."""
from collections import namedtuple
from functools import partial

from baseline import chain_rule, dpp, line, pivoting, point_sets, sphere, weights

# kernel, sampler, estimator and metric are as in a suite, and `more` is any further lines of it.
# baseline(N) returns a function that runs one trial. `target` is the least ratio wanted, or a function
# from N to it. A case is `fresh` if its sampler is deterministic and would keep its result.
Case = namedtuple("Case", "name sizes kernel sampler baseline estimator metric target fresh more",
                  defaults=("uniform", "weight-norm", 2, False, ""))


def sobolev(order, dimension):
    return f"periodic-sobolev: {{order: {order}, dimension: {dimension}}}"


def matern(dimension):
    return f"matern: {{smoothness: 1.5, dimension: {dimension}}}"


def gaussian(dimension):
    return f"gaussian: {{dimension: {dimension}}}"


def okq(name, sizes, kernel, baseline, target=lambda n: 2 if n < 1000 else 1):
    return Case(name, sizes, kernel, "iid", baseline, "okq", "wce2", target)


LEGENDRE = "jacobi: {dimension: 2}"
SOBOL = "sobol: {scramble: true}"
LATTICE = "lattice: {shift: true}"
# Under a periodic kernel all shifts of a lattice have one wce2, which a run computes for the first.
GIVEN = "lattice: {shift: true, vector: [1, 6229, 2691, 1399]}"
GENZ = "error: {integrand: genz-gaussian}"
TWO = 64, 512

CASES = [
    okq("`okq`, Matérn, d = 2", (200, 2000), matern(2), partial(weights.okq_matern, dimension=2)),
    okq("`okq`, Gaussian, d = 5", (200, 2000), gaussian(5), partial(weights.okq_gaussian, dimension=5)),
    okq("`okq`, Sobolev order 2, d = 2", (200, 2000), sobolev(2, 2), partial(weights.okq_sobolev, order=2)),
    okq("`okq`, Gaussian, d = 2, against FLINT", (200,), gaussian(2), weights.okq_flint),
    okq("`okq`, Sobolev order 2 on a line", (1000, 10_000), sobolev(2, 1), partial(line.sobolev, order=2), 2),
    okq("`okq`, Sobolev order 3 on a line", (1000, 10_000, 10**6), sobolev(3, 1), partial(line.sobolev, order=3), 2),
    okq("`okq`, Matérn on a line", (1000, 10_000), matern(1), line.matern, 2),
    Case("`nonnegative`, Matérn, d = 2", TWO, matern(2), "iid", weights.nonnegative, "nonnegative", "wce2"),
    Case("`bh`, Legendre, d = 2", TWO, LEGENDRE, "iid", weights.bardenet_hardy, "bh"),
    Case("wce2 of `sobol`, d = 4", (2**10, 2**14), sobolev(1, 4), SOBOL, point_sets.sobol_wce2, metric="wce2"),
    Case("Centred `discrepancy` of `sobol`, d = 4", (2**10, 2**13), "discrepancy: {dimension: 4}", SOBOL,
         partial(point_sets.sobol_wce2, method="CD"), metric="wce2"),
    Case("wce2 of `lattice`, d = 4", (2**10, 2**14), sobolev(1, 4), LATTICE, point_sets.lattice_wce2, metric="wce2"),
    Case("wce2 of `lattice`, d = 4, first shift", (2**14,), sobolev(1, 4), GIVEN, point_sets.lattice_wce2,
         metric="wce2", fresh=True),
    Case("wce2 of `grid`, d = 4", (6**4, 11**4), sobolev(1, 4), "grid", point_sets.grid_wce2, metric="wce2"),
    Case("`okq` on `lattice`, d = 4", (1024, 4096), sobolev(1, 4), LATTICE, point_sets.lattice_okq, "okq", "wce2"),
    Case("Search for a `lattice`, d = 8", (2**16,), sobolev(1, 8), "lattice", point_sets.lattice_search, fresh=True),
    Case("Error on `genz-gaussian`, `iid`, d = 8", (2**10, 2**16), sobolev(1, 8), "iid",
         partial(point_sets.genz_gaussian, scrambled_sobol=False), metric=GENZ),
    Case("Error on `genz-gaussian`, `sobol`, d = 8", (2**10, 2**16), sobolev(1, 8), SOBOL,
         partial(point_sets.genz_gaussian, scrambled_sobol=True), metric=GENZ),
    Case("`gauss`, Jacobi", TWO, "jacobi: {a: 0.99}", "gauss", point_sets.gauss_jacobi, "given", fresh=True),
    Case("`leverage`, Sobolev on a line", TWO, sobolev(2, 1), "leverage", point_sets.leverage),
    Case("`herding`, Matérn, d = 2", TWO, matern(2), "herding", pivoting.herding, fresh=True),
    Case("`greedy`, Matérn, d = 2", TWO, matern(2), "greedy", pivoting.greedy, fresh=True),
    Case("`rpcholesky`, Sobolev, d = 2", TWO, sobolev(1, 2), "rpcholesky", pivoting.rpcholesky),
    Case("`cvs` by the chain, Sobolev, d = 2", TWO, sobolev(1, 2), "cvs", pivoting.volume_chain),
    Case("`cvs` by the spectrum, Sobolev on a line", TWO, sobolev(2, 1), "cvs", dpp.volume_by_spectrum),
    Case("`dpp`, Gaussian on a line", (100, 1000), gaussian(1), "dpp", dpp.hermite_line),
    Case("`dpp`, Gaussian, d = 2", (100, 400), gaussian(2), "dpp", dpp.hermite_plane),
    Case("`dpp`, Legendre, d = 2", (100, 400), LEGENDRE, "dpp", chain_rule.legendre_plane, target=5),
    Case("`dpp`, Fourier", (100, 500), sobolev(1, 1), "dpp", dpp.circular_unitary),
    Case("wce2 of `iid` on the sphere", (500, 5000), "sphere-distance", "iid", sphere.wce2, metric="wce2"),
    Case("`spherical-ensemble`", (64, 300), "sphere-distance", "spherical-ensemble", sphere.spherical_ensemble),
    Case("`dpp` on the sphere", (64, 400), "sphere-distance", "dpp", sphere.harmonic_ensemble),
]
