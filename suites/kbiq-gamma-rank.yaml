# KBIQ runs from ez, at rank N, towards okq: Belhadji, "An analysis of Ermakov-Zolotukhin
# quadrature using kernels" (NeurIPS 2021).
title: KBIQ with four sequences γ and ranks from N to 4N
seed: 2021
repetitions: 500
sizes: [5, 7, 11, 15, 21, 31, 45, 63, 91]
kernels:
  - periodic-sobolev: {order: 2}
methods:
  - sampler: dpp
    estimator:
      kbiq:
        gamma: [sigma, {sigma-power: 2}, {polynomial: 1}, one]
        rank: [N, 1.5N, 2N, 3N, 4N]
  - {sampler: dpp, estimator: okq}
figures:
  - {name: kbiq-gamma, filter: {estimator: kbiq}, columns: gamma, series: rank, band: none,
     references: [tail, next-eigenvalue]}
  - {name: kbiq-rank, x: rank, n: [21, 91], series: estimator, statistic: median, height: 2.3in}
