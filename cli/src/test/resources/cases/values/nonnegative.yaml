kernels: [{periodic-sobolev: {order: 2, weight: 1e-32}}]
methods: [{sampler: grid, estimator: [nonnegative, okq], sizes: [2]}]
