import torch
from torch import nn

B, T, d_model, d_k = 2, 5, 64, 16
x = torch.randn(B, T, d_model)

to_query = nn.Linear(d_model, d_k, bias=False)
q = to_query(x)  # x @ weight.T

# PyTorch stores the matrix as (out, in).
print(list(to_query.weight.shape))  # → [16, 64]
print(list(q.shape))  # → [2, 5, 16]
