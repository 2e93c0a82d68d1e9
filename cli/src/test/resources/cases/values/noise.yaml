kernels: [{gaussian: {lengthscale: [10, 100]}}]
targets: [one, e1]
methods: [{sampler: gauss, estimator: ez, sizes: [22, 42, 52]}]
