# Which matters more, the nodes or the weights? The estimators are those of Belhadji,
# "An analysis of Ermakov-Zolotukhin quadrature using kernels" (NeurIPS 2021).
title: DPP, i.i.d. and Halton nodes under four kinds of weights
seed: 2021
repetitions: 1000
sizes: [5, 7, 9, 13, 17, 25, 35, 49, 69, 99]
kernels:
  - periodic-sobolev: {order: 2}
methods:
  - sampler: [dpp, iid, {halton: {scramble: true}}]
    estimator: [uniform, kbiq, okq, ez]
figures:
  # Medians, since the error of ez on i.i.d. nodes spreads over many orders of magnitude.
  - {name: samplers-and-weights, columns: estimator, series: sampler, statistic: median}
  - {name: nodes-1d, kind: nodes, n: 17, columns: sampler, filter: {estimator: okq}}
