# Belhadji, Bardenet and Chainais, "Kernel quadrature with DPPs" (NeurIPS 2019): the periodic
# Sobolev spaces.
title: Kernel quadrature with DPPs, Sobolev orders 1 to 3
seed: 2019
repetitions: 1000
sizes: {from: 5, to: 50, count: 12}
kernels:
  - periodic-sobolev: {order: [1, 2, 3]}
methods:
  - {sampler: dpp, estimator: okq, label: "DPP, optimal"}
  - {sampler: dpp, estimator: uniform, label: "DPP, uniform"}
  - {sampler: iid, estimator: okq, label: "i.i.d., λ = 0"}
  - {sampler: iid, estimator: {okq: {ridge: 0.1}}, label: "i.i.d., λ = 0.1"}
  - {sampler: iid, estimator: {okq: {ridge: 0.2}}, label: "i.i.d., λ = 0.2"}
  - {sampler: herding, estimator: uniform, label: herding}
  - {sampler: greedy, estimator: okq, label: greedy}
figures:
  - {name: bbc2019-sobolev, columns: kernel, references: [next-eigenvalue]}
