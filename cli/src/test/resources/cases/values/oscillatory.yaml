kernels: [gaussian]
methods: [{sampler: {file: {path: oscillatory.csv}}, estimator: given}]
metrics: [{error: {integrand: {genz-oscillatory: {a: 1000}}}}]
