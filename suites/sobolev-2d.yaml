# A product kernel, with the DPP by the chain rule: the Korobov spaces of Belhadji, Bardenet and
# Chainais, "Kernel quadrature with DPPs" (NeurIPS 2019).
title: The two-dimensional Sobolev kernel on DPP nodes
seed: 2019
repetitions: 200
sizes: [8, 16, 32, 64, 128, 256, 512]
kernels:
  - periodic-sobolev: {order: [1, 2], dimension: 2}
methods:
  - {sampler: dpp, estimator: uniform, label: "DPP, uniform"}
  - {sampler: dpp, estimator: ez, label: EZQ}
  - {sampler: dpp, estimator: kbiq, label: KBIQ}
  - {sampler: dpp, estimator: okq, label: OKQ}
figures:
  - {name: sobolev-2d, columns: kernel, references: [tail, next-eigenvalue]}
