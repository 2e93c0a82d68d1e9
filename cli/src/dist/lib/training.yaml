# The launcher runs this once, to learn which classes belong in its class-data archive.
repetitions: 2
sizes: [4, 5, 6]
kernels: [periodic-sobolev: {order: 2}]
methods: [{sampler: dpp, estimator: [ez, kbiq, okq]}]
figures: [{name: training, references: [tail]}]
