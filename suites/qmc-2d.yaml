# Low-discrepancy points against the DPP, on the two-dimensional Sobolev kernel of Hayakawa,
# Oberhauser and Lyons, "Positively weighted kernel quadrature via subsampling" (NeurIPS 2022).
title: Halton, Sobol and lattice points against the DPP in two dimensions
seed: 2022
repetitions: 500
sizes: [8, 16, 32, 64, 128, 256]
kernels:
  - periodic-sobolev: {order: [1, 2], dimension: 2}
methods:
  - sampler: [dpp, {halton: {scramble: true}}, {sobol: {scramble: true}}, {lattice: {shift: true}}]
    estimator: [uniform, okq]
figures:
  - {name: qmc-2d, rows: kernel, columns: estimator, series: sampler}
  - {name: nodes-2d, kind: nodes, n: 64, columns: sampler, filter: {order: 2, estimator: okq}}
