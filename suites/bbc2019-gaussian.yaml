# Belhadji, Bardenet and Chainais, "Kernel quadrature with DPPs" (NeurIPS 2019): the Gaussian
# kernel.
title: Kernel quadrature with DPPs, the Gaussian kernel
seed: 2019
repetitions: 500
sizes: {from: 5, to: 50, step: 5}
kernels:
  - gaussian: {lengthscale: 0.5}
methods:
  - {sampler: dpp, estimator: okq, label: "DPP, optimal"}
  - {sampler: dpp, estimator: uniform, label: "DPP, uniform"}
  - {sampler: iid, estimator: okq, label: "i.i.d., λ = 0"}
  - {sampler: iid, estimator: {okq: {ridge: 0.1}}, label: "i.i.d., λ = 0.1"}
  - {sampler: iid, estimator: {okq: {ridge: 0.2}}, label: "i.i.d., λ = 0.2"}
  - {sampler: herding, estimator: uniform, label: herding}
  - {sampler: greedy, estimator: okq, label: greedy}
figures:
  - {name: bbc2019-gaussian, axes: semi-log, references: [next-eigenvalue]}
