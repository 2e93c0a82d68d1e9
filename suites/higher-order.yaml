# In the unanchored Sobolev space of order 2 the best rate of wce2 is N^-4. A shifted lattice has
# N^-2 and a scrambled net N^-3, but the tent and interlacing reach N^-4, up to logarithms.
title: Higher-order rates by the tent and by interlacing
seed: 2008
repetitions: 160
sizes: [16, 32, 64, 128, 256, 512, 1024]
kernels:
  - sobolev: {order: 2, weight: {polynomial: 2}, dimension: [1, 2, 4]}
methods:
  - {sampler: {lattice: {shift: true}}, estimator: uniform, label: Lattice}
  - {sampler: {lattice: {shift: true, tent: true}}, estimator: uniform, label: "Lattice, tent"}
  - {sampler: {sobol: {scramble: nested}}, estimator: uniform, label: Sobol}
  - {sampler: {sobol: {scramble: nested, interlace: 2}}, estimator: uniform, label: "Sobol, interlaced"}
figures:
  - {name: higher-order, columns: dimension, series: method, slopes: [-2, -4], width: two-column}
