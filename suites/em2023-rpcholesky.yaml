# Epperly and Moreno, "Kernel quadrature with randomly pivoted Cholesky" (NeurIPS 2023).
title: Randomly pivoted Cholesky against volume sampling and independent nodes
seed: 2023
repetitions: 100
sizes: [4, 8, 16, 32, 64, 128]
kernels:
  - periodic-sobolev: {order: 3, dimension: [1, 3]}
methods:
  - {sampler: iid, estimator: uniform, label: Monte Carlo}
  - {sampler: iid, estimator: okq, label: "i.i.d., optimal"}
  - {sampler: cvs, estimator: okq, label: volume sampling}
  - {sampler: rpcholesky, estimator: okq, label: RPCholesky}
metrics: [wce, seconds]
figures:
  - {name: em2023-rpcholesky, columns: kernel}
  - {name: error-against-seconds, columns: kernel, x: seconds}
