# %% [markdown]
# # Write attention in PyTorch
#
# Write a transformer's query projection, then the fused projection, and then the rest of multi-head attention. This goes with chapter 8 of QKV Atlas. It needs only `torch`, and downloads nothing.
#
# There are seven functions to fill in. The cell under each one checks its shapes and values, and says what looks wrong. Run the next two cells first. You need not read the second.

# %%
from itertools import permutations

import torch
from torch import nn

# The worked example of chapter 1. Each matrix is (out, in), as in q = W_Q x.
X = torch.tensor([1.0, 2.0])
W_Q = torch.tensor([[1.0, 0.0], [1.0, 1.0]])
W_K = torch.tensor([[2.0, -1.0], [0.0, 1.0]])
W_V = torch.tensor([[1.0, 1.0], [0.0, 2.0]])

# Its results, worked out on paper.
Q = torch.tensor([1.0, 3.0])
K = torch.tensor([0.0, 2.0])
V = torch.tensor([3.0, 4.0])

# %% folded
# @title The checks
TRANSPOSED = "The weight is the wrong way round: nn.Linear stores it as (out, in)."
PRODUCT_MISFIT = (
    "The sizes do not fit. Tokens are rows here, so x comes first: weight @ x is for "
    f"column vectors. If x is already first, check the other factor. {TRANSPOSED}"
)
NO_BIAS = "The bias is missing. Add it after the product."
WRONG_AXIS = "Split the last axis: split and chunk cut the first unless given dim."


def require(holds, message):
    if not holds:
        raise AssertionError(message)


def same(a, b):
    return a.shape == b.shape and torch.allclose(a.float(), b.float(), atol=1e-4)


def attempt(function, *inputs, misfit=PRODUCT_MISFIT):
    """Calls your function on copies, and explains the errors that have a usual cause."""
    try:
        result = function(
            *(each.clone() if torch.is_tensor(each) else each for each in inputs)
        )
    except (RuntimeError, ValueError) as error:
        causes = {
            "cannot be multiplied": misfit,
            "must match the size": misfit,
            "Expected size for first two dimensions": misfit,
            "not enough values": f"There are too few parts. {WRONG_AXIS} "
            "Take the size of a part from the inputs.",
            "too many values": "There are too many parts. "
            "split takes the size of a part, and chunk the number of parts.",
        }
        for sign, cause in causes.items():
            if sign in str(error):
                raise AssertionError(cause) from error
        raise
    require(result is not None, f"{function.__name__} returns nothing.")
    return result


def require_parts(result, names):
    holds = isinstance(result, (tuple, list)) and len(result) == len(names)
    require(holds, f"Return {len(names)} tensors: {', '.join(names)}.")


def require_shape(name, result, shape, advice=""):
    require(torch.is_tensor(result), f"{name} should be a tensor.")
    found = f"{name} has shape {list(result.shape)}, not {list(shape)}."
    require(result.shape == shape, f"{found} {advice}".strip())


def require_order(name, found, expected):
    for order in list(permutations(range(3)))[1:]:
        letters = ", ".join("QKV"[index] for index in order)
        is_so = all(same(part, expected[index]) for part, index in zip(found, order))
        require(not is_so, f"The order of {name} is {letters}. It should be Q, K, V.")


def attend(q, k, v, layer):
    """The rest of what an nn.MultiheadAttention does."""
    heads = [t.unflatten(-1, (layer.num_heads, -1)).transpose(1, 2) for t in (q, k, v)]
    mixed = nn.functional.scaled_dot_product_attention(*heads)
    return layer.out_proj(mixed.transpose(1, 2).flatten(2))


@torch.no_grad()
def check_query(function):
    q = attempt(function, X[None, None], W_Q, torch.zeros(2))
    require_shape("For one token, q", q, (1, 1, 2))
    require(not same(q[0, 0], X @ W_Q), TRANSPOSED)
    require(same(q[0, 0], Q), f"The example gave {q[0, 0].tolist()}, not {Q.tolist()}.")

    torch.manual_seed(0)
    layer, x = nn.Linear(768, 64), torch.randn(2, 5, 768)
    q = attempt(function, x, layer.weight, layer.bias)
    require_shape("q", q, (2, 5, 64))
    require(not same(q, layer(x) - layer.bias), NO_BIAS)
    require(same(q, layer(x)), "The shape is right, but nn.Linear gives other values.")
    print("Step 1 passes: q agrees with the worked example and with nn.Linear.")


@torch.no_grad()
def check_glue(function):
    torch.manual_seed(0)
    layers, x = [nn.Linear(768, 768) for _ in "qkv"], torch.randn(2, 5, 768)
    weights, biases = [each.weight for each in layers], [each.bias for each in layers]
    result = attempt(function, *weights, *biases)
    require_parts(result, ["weight", "bias"])
    weight, bias = result
    advice = "Join along the axis of the outputs, which nn.Linear puts first."
    require_shape("weight", weight, (2304, 768), advice)
    require_shape("bias", bias, (2304,), "Put the three biases end to end.")
    require(not same(weight[:768], weights[0].T), TRANSPOSED)
    require_order("the weights", weight.chunk(3), weights)
    require_order("the biases", bias.chunk(3), biases)
    require(all(map(same, bias.chunk(3), biases)), "The bias has other values.")

    attention = nn.MultiheadAttention(768, 12, batch_first=True)
    attention.in_proj_weight.copy_(weight)
    attention.in_proj_bias.copy_(bias)
    apart = attend(*(layer(x) for layer in layers), attention)
    require(same(attention(x, x, x)[0], apart), "The weight has other values.")
    print("Step 2 passes: nn.MultiheadAttention runs on your weight and bias.")


@torch.no_grad()
def check_combined(function):
    torch.manual_seed(0)
    attention = nn.MultiheadAttention(768, 12, batch_first=True)
    # Its bias starts at zero, which would hide a missing one.
    weight, bias = attention.in_proj_weight, attention.in_proj_bias.normal_()
    x = torch.randn(2, 5, 768)
    result = attempt(function, x, weight, bias)
    if isinstance(result, (tuple, list)):
        is_uncut = any(part.shape[-1:] == (2304,) for part in result)
        require(not is_uncut, f"A part is still 2304 wide. {WRONG_AXIS}")
    require_parts(result, "qkv")
    for name, part in zip("qkv", result):
        require_shape(name, part, x.shape)

    maps = list(zip(weight.chunk(3), bias.chunk(3)))
    expected = [nn.functional.linear(x, w, b) for w, b in maps]
    require(not same(result[0], expected[0] - bias[:768]), NO_BIAS)
    require_order("your results", result, expected)
    require(
        all(map(same, result, expected))
        and same(attend(*result, attention), attention(x, x, x)[0]),
        "The shapes are right, but nn.MultiheadAttention gives other values. "
        "Q is the whole first third of the last axis, K the second and V the third.",
    )

    small = attempt(function, X[None, None], torch.cat([W_Q, W_K, W_V]), torch.zeros(6))
    require(
        len(small) == 3 and all(same(a.flatten(), b) for a, b in zip(small, (Q, K, V))),
        "It works at a width of 768, but not at 2. Take the sizes from the inputs.",
    )
    print("Step 3 passes: q, k and v agree with the example and nn.MultiheadAttention.")


def require_none_of(result, mistakes):
    for message, wrong in mistakes.items():
        require(not same(result, wrong), message)


def check_weights(function, is_causal):
    torch.manual_seed(0)
    q, k, v = torch.randn(2, 3, 5, 4), torch.randn(2, 3, 5, 4), torch.randn(2, 3, 5, 6)
    misfit = "The sizes do not fit. Transpose only the last two axes of k."
    result = attempt(function, q, k, v, misfit=misfit)
    require_parts(result, ["output", "weights"])
    output, weights = result
    require_shape("output", output, v.shape, "Return the output first.")
    require_shape("weights", weights, (2, 3, 5, 5))

    scores = q @ k.transpose(-2, -1)
    hidden = torch.ones(5, 5).triu(1).bool() & is_causal
    logits = scores.masked_fill(hidden, -torch.inf)
    mistakes = {
        "Softmax is on the wrong axis. Use the last one, the keys.": (
            logits / 2
        ).softmax(-2),
        "The scaling is missing. Divide the scores by the square root of d_k.": logits.softmax(
            -1
        ),
        "You divided by d_k. Divide by its square root.": (logits / 4).softmax(-1),
        **{
            f"You used {name} under the root. It should be d_k, the last size of q.": (
                logits / size**0.5
            ).softmax(-1)
            for name, size in [
                ("d_v", 6),
                ("the number of tokens", 5),
                ("d_model", 12),
                ("the number of heads", 3),
            ]
        },
    }
    if is_causal:
        unmasked = (scores / 2).softmax(-1)
        mistakes |= {
            "The mask is missing.": unmasked,
            "You masked after softmax, so the rows do not add up to 1.": unmasked.tril(),
            "You masked with 0. A hidden score must be -inf.": (scores / 2)
            .tril()
            .softmax(-1),
            "Your mask hides the earlier tokens.": (scores / 2)
            .masked_fill(hidden.T, -torch.inf)
            .softmax(-1),
        }
    require_none_of(weights, mistakes)
    require(same(weights, (logits / 2).softmax(-1)), "The weights have other values.")
    expected = nn.functional.scaled_dot_product_attention(q, k, v, is_causal=is_causal)
    require(same(output, expected), "The weights are right, but the output is not.")


def check_attention(function):
    check_weights(function, is_causal=False)
    print("Step 4 passes: it agrees with scaled_dot_product_attention.")


def check_causal(function):
    check_weights(function, is_causal=True)
    print(
        "Step 5 passes: it agrees with scaled_dot_product_attention under a causal mask."
    )


def check_split(function):
    x = torch.arange(120.0).reshape(2, 5, 12)
    heads = attempt(function, x, 3)
    require_shape("heads", heads, (2, 3, 5, 4), "The heads come before the tokens.")
    require(
        not same(heads, x.reshape(2, 3, 5, 4)),
        "You reshaped without the transpose. Reshape to [B, T, h, d_k] first.",
    )
    require(
        same(heads, torch.stack(x.chunk(3, -1), 1)),
        "Each head gets d_k consecutive entries of each token.",
    )
    print("Step 6 passes: each head has its own columns of every token.")


@torch.no_grad()
def check_output(function):
    torch.manual_seed(0)
    layer, heads = nn.Linear(12, 12), torch.randn(2, 3, 5, 4)
    misfit = "The sizes do not fit. Concatenate the heads into [B, T, h * d_v] first."
    output = attempt(function, heads, layer.weight, layer.bias, misfit=misfit)
    require_shape("output", output, (2, 5, 12))
    concatenated = torch.cat(heads.unbind(1), -1)
    mistakes = {
        "You reshaped without the transpose. Put the tokens before the heads first.": layer(
            heads.reshape(2, 5, 12)
        ),
        TRANSPOSED: concatenated @ layer.weight + layer.bias,
        NO_BIAS: layer(concatenated) - layer.bias,
    }
    require_none_of(output, mistakes)
    require(
        same(output, layer(concatenated)), "The shape is right, but the values are not."
    )
    print("Step 7 passes: the heads are concatenated and projected.")


# %% [markdown]
# ## 1. The query projection
#
# A batch `x` has shape `[B, T, d_model]`: sentences, tokens, features. Each token is a row.
#
# `weight` is stored as `nn.Linear` stores it, which is **(out, in)**: `[d_k, d_model]`. `bias` is `[d_k]`. Return every token's query, `[B, T, d_k]`, using `@` and `+`.
#
# In the worked example, $W_Q$ takes $x = (1, 2)$ to $q = (1, 3)$.


# %%
def query_projection(x, weight, bias):
    # BEGIN SOLUTION
    return x @ weight.T + bias
    # END SOLUTION


# %%
check_query(query_projection)

# %% [markdown]
# ## 2. Three matrices in one
#
# Keys and values are made in the same way, from the same `x`, so one product can make all three.
#
# Each weight is `[d_model, d_model]`, again (out, in), and each bias is `[d_model]`. Return the `weight` and `bias` of one layer whose output is a query, a key and a value, end to end and in that order. `torch.cat` joins tensors.


# %%
def glue(w_q, w_k, w_v, b_q, b_k, b_v):
    # BEGIN SOLUTION
    return torch.cat([w_q, w_k, w_v], dim=0), torch.cat([b_q, b_k, b_v])
    # END SOLUTION


# %%
check_glue(glue)

# %% [markdown]
# ## 3. The combined projection
#
# GPT-2 calls that layer `c_attn`, and `nn.MultiheadAttention` calls it `in_proj`. `weight` is `[3 * d_model, d_model]`, and `bias` is `[3 * d_model]`.
#
# Apply it to `x` with one product, and split the result. Return `q, k, v`, each `[B, T, d_model]`. It should work for any `d_model`. Which axis holds the numbers of one token?


# %%
def combined_projection(x, weight, bias):
    # BEGIN SOLUTION
    qkv = x @ weight.T + bias
    q, k, v = qkv.split(x.shape[-1], dim=-1)
    return q, k, v
    # END SOLUTION


# %%
check_combined(combined_projection)

# %% [markdown]
# Here are your functions on the worked example: one product, one sum and one split. Change `x` or swap two matrices, and say what will happen before you run it.

# %%
zero = torch.zeros(2)
weight, bias = glue(W_Q, W_K, W_V, zero, zero, zero)
x = X.reshape(1, 1, 2)
for name, result in zip("qkv", combined_projection(x, weight, bias)):
    print(name, "=", result.flatten().tolist())

# %% [markdown]
# GPT-2's own file stores `c_attn` the other way round, as (in, out): `[768, 2304]`. What would you change to use it?

# %% [markdown]
# ## 4. Scaled dot-product attention
#
# `q` and `k` are `[..., T, d_k]`, and `v` is `[..., T, d_v]`. The dots stand for any earlier axes, such as the batch and the heads. Compute $\operatorname{softmax}(Q K^T / \sqrt{d_k})\,V$, and return `output, weights`.


# %%
def attention(q, k, v):
    # BEGIN SOLUTION
    scores = q @ k.transpose(-2, -1) / q.shape[-1] ** 0.5
    weights = scores.softmax(dim=-1)
    return weights @ v, weights
    # END SOLUTION


# %%
check_attention(attention)

# %% [markdown]
# ## 5. The causal mask
#
# Do the same, but let each query attend only to its own position and to earlier positions. `triu` and `masked_fill` will help.


# %%
def causal_attention(q, k, v):
    # BEGIN SOLUTION
    scores = q @ k.transpose(-2, -1) / q.shape[-1] ** 0.5
    later = torch.ones(scores.shape[-2:], dtype=torch.bool).triu(1)
    weights = scores.masked_fill(later, -torch.inf).softmax(dim=-1)
    return weights @ v, weights
    # END SOLUTION


# %%
check_causal(causal_attention)

# %% [markdown]
# ## 6. Splitting into heads
#
# `x` is `[B, T, d_model]`, and `h` is the number of heads. Return `[B, h, T, d_model / h]`.


# %%
def split_heads(x, h):
    # BEGIN SOLUTION
    batch, tokens, d_model = x.shape
    return x.reshape(batch, tokens, h, d_model // h).transpose(1, 2)
    # END SOLUTION


# %%
check_split(split_heads)

# %% [markdown]
# ## 7. Concatenation and the output projection
#
# `heads` is `[B, h, T, d_v]`. Concatenate the heads, and apply $W_O$ and its bias. `weight` is again (out, in). Return `[B, T, d_model]`.


# %%
def project_output(heads, weight, bias):
    # BEGIN SOLUTION
    return heads.transpose(1, 2).flatten(2) @ weight.T + bias
    # END SOLUTION


# %%
check_output(project_output)

# %% [markdown]
# ## All together
#
# Your functions now make one whole layer of GPT-2's size. This cell compares that layer with `nn.MultiheadAttention`.

# %%
layer = nn.MultiheadAttention(768, 12, batch_first=True).requires_grad_(False)
for each in (layer.in_proj_bias, layer.out_proj.bias):
    each.normal_()
x = torch.randn(2, 5, 768)

q, k, v = combined_projection(x, layer.in_proj_weight, layer.in_proj_bias)
heads, weights = causal_attention(*(split_heads(each, 12) for each in (q, k, v)))
output = project_output(heads, layer.out_proj.weight, layer.out_proj.bias)

later = torch.ones(5, 5, dtype=torch.bool).triu(1)
expected, expected_weights = layer(x, x, x, attn_mask=later, average_attn_weights=False)
require(
    same(weights, expected_weights),
    "The attention weights differ. Is a size fixed in your code?",
)
require(same(output, expected), "The output differs. Is a size fixed in your code?")
print("Your layer agrees with nn.MultiheadAttention.")
