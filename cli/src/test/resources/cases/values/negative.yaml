kernels: [{gaussian: {lengthscale: 1e9}}]
targets: [e1]
methods: [{sampler: {file: {path: negative.csv}}, estimator: ez}]
