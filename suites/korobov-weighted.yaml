# Weighted Korobov spaces, in which axis j has the weight 1/j². The lattice is scored in O(Nd), other
# point sets in O(N²d), and the DPP and optimal weights take O(N³), so each stops at its own size.
title: Lattices, nets and the DPP in weighted Korobov spaces
seed: 2006
repetitions: 20
sizes: [16, 32, 64, 128, 256, 512, 1024]
kernels:
  - periodic-sobolev: {order: 1, weight: {polynomial: 2}, dimension: [2, 10, 50]}
methods:
  - {sampler: iid, estimator: uniform, label: Monte Carlo}
  - {sampler: latin, estimator: uniform, label: Latin hypercube}
  - {sampler: {sobol: {scramble: nested}}, estimator: uniform, label: Sobol}
  - {sampler: {sobol: {scramble: nested}}, estimator: okq, label: "Sobol, optimal weights"}
  - {sampler: dpp, estimator: okq, label: "DPP, optimal weights", sizes: [16, 32, 64, 128, 256]}
  - {sampler: lattice, estimator: uniform, label: Lattice, sizes: {from: 16, to: 65536, count: 13}}
figures:
  - {name: korobov-weighted, columns: dimension, series: method, width: two-column}
