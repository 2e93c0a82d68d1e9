# The comparison on periodic Sobolev spaces of Hayakawa, Oberhauser and Lyons (2022), Positively
# weighted kernel quadrature via subsampling. What they mark "+ opt" is the estimator nonnegative.
title: Recombination and kernel thinning on Sobolev spaces
seed: 2022
repetitions: 20
sizes: [4, 8, 16, 32, 64]
kernels:
  - periodic-sobolev: {order: [1, 3]}
  - periodic-sobolev: {order: 1, dimension: 2}
  - periodic-sobolev: {order: 3, dimension: 3}
methods:
  - {sampler: iid, estimator: [uniform, nonnegative]}
  - {sampler: recombination, estimator: [given, nonnegative]}
  - {sampler: thinning, estimator: [uniform, nonnegative]}
figures:
  - {name: recombination, columns: kernel}
