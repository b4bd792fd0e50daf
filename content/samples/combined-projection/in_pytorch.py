import torch
from torch import nn

B, T, d_model, n_heads = 2, 6, 768, 12
x = torch.randn(B, T, d_model)

# Make the layer. It has a bias unless told otherwise.
c_attn = nn.Linear(d_model, 3 * d_model)
print(list(c_attn.weight.shape))  # → [2304, 768]

# Apply it.
qkv = c_attn(x)
print(list(qkv.shape))  # → [2, 6, 2304]

# Split the last axis. The number is the size of a part.
q, k, v = qkv.split(d_model, dim=-1)
print(list(q.shape))  # → [2, 6, 768]

# Cut each part into heads, then put heads before tokens.
q, k, v = (t.reshape(B, T, n_heads, -1).transpose(1, 2) for t in (q, k, v))
print(list(q.shape))  # → [2, 12, 6, 64]
