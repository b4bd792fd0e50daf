import numpy as np

B, T, d_model, d_k = 2, 5, 64, 16
rng = np.random.default_rng(0)
x = rng.normal(size=(B, T, d_model))

w_q = rng.normal(size=(d_model, d_k))
q = x @ w_q  # one matrix for every row

# Here we chose to store it as (in, out).
print(list(w_q.shape))  # → [64, 16]
print(list(q.shape))  # → [2, 5, 16]
