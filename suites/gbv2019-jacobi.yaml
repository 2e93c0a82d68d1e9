# Gautier, Bardenet and Valko, "On two ways to use determinantal point processes for Monte Carlo
# integration" (NeurIPS 2019). Both estimators are unbiased, so the mean squared error is the
# variance.
title: Bardenet-Hardy against Ermakov-Zolotukhin on Jacobi ensembles
seed: 2019
repetitions: 1000
sizes: {from: 8, to: 150, count: 10}
kernels:
  - jacobi: {a: -0.5, b: -0.5, dimension: [1, 2, 3]}
methods:
  - {sampler: dpp, estimator: bh, label: BH}
  - {sampler: dpp, estimator: ez, label: EZ}
metrics:
  - squared-error: {integrand: [bump, abs, step]}
figures:
  - {name: gbv2019-jacobi, rows: integrand, columns: dimension}
