# Ways to compress a data set, on 3000 synthetic rows: a curved ridge, and a small cluster beside it.
# To use your own data, copy this file and change the path.
title: Compressing a data set
seed: 2022
repetitions: 30
sizes: [4, 8, 16, 32, 64]
measures: [{data: {path: compression.csv}}]
kernels: [{gaussian: {lengthscale: median}}]
methods:
  - {sampler: iid, estimator: uniform, label: Monte Carlo}
  - {sampler: [herding, thinning], estimator: uniform}
  - {sampler: recombination, estimator: [given, nonnegative]}
  - {sampler: [dpp, rpcholesky], estimator: okq}
figures:
  - {name: compression}
  - {name: compression-nodes, kind: nodes, n: 32, columns: sampler, filter: {sampler: [thinning, recombination, rpcholesky], estimator: [uniform, given, okq]}}
