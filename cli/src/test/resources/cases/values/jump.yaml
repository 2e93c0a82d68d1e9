kernels: [jacobi]
methods: [{sampler: {file: {path: jump.csv}}, estimator: uniform}]
metrics: [{error: {integrand: {genz-discontinuous: {u: 0.5}}}}]
