kernels: [{gaussian: {lengthscale: 0.1}}]
methods: [{sampler: {file: {path: underflow.csv}}, estimator: [nonnegative, okq]}]
metrics: [weight-norm]
