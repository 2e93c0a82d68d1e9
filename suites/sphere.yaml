# Point sets on the sphere, under the distance kernel of Brauchart, Saff, Sloan and Womersley (2014).
# The sizes are squares, at which dpp is the harmonic ensemble.
title: Random, determinantal and designed points on the sphere
seed: 2014
repetitions: 100
sizes: [9, 16, 36, 64, 121, 256]
kernels: [sphere-distance]
methods:
  - {sampler: [iid, dpp, spherical-ensemble, fibonacci], estimator: [uniform, okq]}
figures:
  - {name: sphere, columns: estimator, series: sampler}
  - {name: sphere-nodes, kind: nodes, n: 256, columns: sampler, filter: {estimator: okq}}
