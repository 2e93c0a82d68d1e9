kernels: [{jacobi: {a: [-0.999999999, -0.999999, -0.99]}}]
methods: [{sampler: gauss, estimator: given, sizes: [100, 200, 500, 3000]}]
metrics: [{error: {integrand: {basis-sum: {coefficients: [1]}}}}]
