import numpy as np

B, T, d_model, n_heads = 2, 6, 768, 12
rng = np.random.default_rng(0)
x = rng.normal(size=(B, T, d_model))

# Make the layer: a matrix and a bias.
weight = rng.normal(scale=0.02, size=(d_model, 3 * d_model))
bias = np.zeros(3 * d_model)
print(list(weight.shape))  # → [768, 2304]

# Apply it.
qkv = x @ weight + bias
print(list(qkv.shape))  # → [2, 6, 2304]

# Split the last axis. The number is how many parts.
q, k, v = np.split(qkv, 3, axis=-1)
print(list(q.shape))  # → [2, 6, 768]

# Cut each part into heads, then put heads before tokens.
q, k, v = (t.reshape(B, T, n_heads, -1).swapaxes(1, 2) for t in (q, k, v))
print(list(q.shape))  # → [2, 12, 6, 64]
