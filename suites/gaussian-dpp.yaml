# Errors far below double precision, on the Gaussian kernel of Belhadji, Bardenet and Chainais,
# "Kernel quadrature with DPPs" (NeurIPS 2019).
title: The Gaussian kernel on DPP nodes, down past 1e-26
seed: 2019
repetitions: 100
sizes: {from: 10, to: 120, step: 10}
kernels:
  - gaussian: {lengthscale: 0.5}
methods:
  - {sampler: dpp, estimator: ez, label: EZQ}
  - {sampler: dpp, estimator: okq, label: OKQ}
figures:
  # Medians, since single draws dominate the mean under this kernel.
  - {name: gaussian-dpp, statistic: median, axes: semi-log, references: [tail]}
