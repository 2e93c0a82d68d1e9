kernels: [{periodic-sobolev: {order: 2, weight: 1e-200}}]
methods: [{sampler: halton, estimator: {kbiq: {rank: 2N+1}}, sizes: [3]}]
