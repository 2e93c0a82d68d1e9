"""What a user could run instead of quadbench: NumPy and SciPy in plain doubles, with no estimate of the error.

A baseline takes N, does what can be shared between trials, and returns a function that runs one trial.
"""
import numpy as np

rng = np.random.default_rng(1)
