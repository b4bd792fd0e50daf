import torch
from torch.nn.functional import scaled_dot_product_attention as attend

torch.manual_seed(0)
torch.set_default_dtype(torch.float64)
T, d_model, d_k = 5, 16, 8
x = torch.randn(T, d_model)
w_q, w_k, w_v = torch.randn(3, d_k, d_model)  # (out, in)
q, k, v = x @ w_q.T, x @ w_k.T, x @ w_v.T
same = torch.allclose


def scores(q, k, start=0, halves=True):
    speeds = 10_000 ** -(torch.arange(0, d_k, 2) / d_k)
    # A plane is a complex number, and a rotation is a product.
    turns = torch.exp(1j * (start + torch.arange(T))[:, None] * speeds)
    pairs = [z.chunk(2, 1) if halves else (z[:, ::2], z[:, 1::2]) for z in (q, k)]
    q, k = [torch.complex(a, b) * turns for a, b in pairs]
    return (q @ k.conj().T).real


# Only distance counts. The pairings are one reordering apart.
print(same(scores(q, k), scores(q, k, start=100)))  # → True
print(same(scores(q, k), scores(q, k, halves=False)))  # → False
order = torch.arange(d_k).view(2, -1).T.flatten()
ported = x @ w_q[order].T, x @ w_k[order].T
print(same(scores(q, k), scores(*ported, halves=False)))  # → True

# The cache: one new query, with the keys and values so far.
steps = [attend(q[t : t + 1], k[: t + 1], v[: t + 1]) for t in range(T)]
print(same(torch.cat(steps), attend(q, k, v, is_causal=True)))  # → True

# Three query heads, one key head.
queries = x @ torch.randn(3, d_model, d_k)
grouped = attend(queries, k[None], v[None], enable_gqa=True)
print(same(grouped[2], attend(queries[2], k, v)))  # → True

# LoRA: the detour, and the merged matrix.
a, b = torch.randn(1, d_model), torch.randn(d_k, 1)
print(same(v + x @ a.T @ b.T, x @ (w_v + b @ a).T))  # → True

# Latent attention: score from the cache, with no keys made.
down, up = torch.randn(2, d_model), torch.randn(d_k, 2)
cached = x @ down.T
print(same(q @ (cached @ up.T).T, (q @ up) @ cached.T))  # → True
