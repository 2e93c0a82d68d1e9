# Belhadji, Bardenet and Chainais, "Kernel interpolation with continuous volume sampling"
# (ICML 2020), which gives the mean error in closed form.
title: Continuous volume sampling against its exact mean error
seed: 2020
repetitions: 2000
sizes: [2, 3, 4, 6, 8, 11, 16, 23, 32, 45, 64]
kernels:
  - periodic-sobolev: {order: [1, 2, 3]}
targets: [e1, e4, e10]
methods:
  - {sampler: cvs, estimator: okq, label: volume sampling}
figures:
  - {name: volume-sampling, columns: kernel, series: target, band: interval, references: [expected],
     height: 2.3in}
