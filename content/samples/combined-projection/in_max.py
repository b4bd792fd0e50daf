from max.experimental import functional as F
from max.experimental import random
from max.experimental.nn import Linear

B, T, d_model, n_heads = 2, 6, 768, 12
x = random.normal([B, T, d_model])

# Make the layer. It has a bias unless told otherwise.
c_attn = Linear(d_model, 3 * d_model)
print([int(n) for n in c_attn.weight.shape])  # → [2304, 768]

# Apply it.
qkv = c_attn(x)
print([int(n) for n in qkv.shape])  # → [2, 6, 2304]

# Split the last axis. The list gives each part's size.
q, k, v = F.split(qkv, [d_model, d_model, d_model], axis=-1)
print([int(n) for n in q.shape])  # → [2, 6, 768]

# Cut each part into heads, then put heads before tokens.
q, k, v = (t.reshape([B, T, n_heads, -1]).transpose(1, 2) for t in (q, k, v))
print([int(n) for n in q.shape])  # → [2, 12, 6, 64]
