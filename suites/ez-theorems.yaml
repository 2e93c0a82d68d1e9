# The results of Belhadji, "An analysis of Ermakov-Zolotukhin quadrature using kernels"
# (NeurIPS 2021), that can be measured. theory.csv has the verdicts.
title: The theorems on Ermakov-Zolotukhin quadrature, measured
seed: 2021
repetitions: 3000
sizes: [3, 4, 6, 8, 11, 16, 23, 32]
kernels:
  - periodic-sobolev: {order: 2, dimension: [1, 2]}
  - gaussian: {lengthscale: 0.5}
# e1 is always among the first N functions, and e10 from N = 10 on.
targets: [e1, e10]
methods:
  - {sampler: dpp, estimator: ez, label: EZQ}
  - {sampler: dpp, estimator: okq, label: OKQ, repetitions: 500}
metrics:
  - wce2
  - squared-error: {integrand: {basis-sum: {coefficients: {harmonic: 40}}}}
figures:
  # Theorem 3: the mean is r_N for a target among the first N functions. A target φ_m outside them
  # gets no weights, and has the error σ_m.
  - {name: theorem-3, metric: wce2, filter: {method: EZQ}, relative-to: tail, columns: kernel,
     series: target, references: [expected], axes: log-x, height: 2.3in}
  # Theorem 1: the variance for f is Σ_{m>N} ⟨f, φ_m⟩². Under the Gaussian kernel it takes all
  # sizes together to measure it, as theory.csv does.
  - {name: theorem-1, metric: squared-error, filter: {method: EZQ, kernel: periodic-sobolev},
     relative-to: expected, columns: kernel, series: target, height: 2.3in}
  # Theorem 4: the mean for optimal weights is at most 4 r_N.
  - {name: theorem-4, metric: wce2, filter: {method: OKQ}, relative-to: tail, columns: kernel,
     series: target, height: 2.3in}
