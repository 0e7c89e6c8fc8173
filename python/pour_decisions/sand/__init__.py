"""The falling sand: numba kernels and their thin Python face."""
