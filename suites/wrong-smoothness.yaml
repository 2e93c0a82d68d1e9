# Optimal weights that assume one smoothness, scored in a space of another.
title: Optimal weights for the wrong smoothness
seed: 2016
repetitions: 100
sizes: {from: 8, to: 256, count: 6}
kernels:
  - periodic-sobolev: {order: [1, 2, 3]}
methods:
  - {sampler: [iid, dpp], estimator: okq, assumes: {periodic-sobolev: {order: 1}}, label: assumes order 1}
  - {sampler: [iid, dpp], estimator: okq, assumes: {periodic-sobolev: {order: 2}}, label: assumes order 2}
  - {sampler: [iid, dpp], estimator: okq, assumes: {periodic-sobolev: {order: 3}}, label: assumes order 3}
figures:
  - {name: wrong-smoothness, rows: sampler, columns: kernel, series: method, statistic: median}
