// The topics of the self-test. Saved answers rest on their order, and on the order of their questions and options.
import type { Topic } from '@/lib/exercises/selfTest';

export const TOPICS: readonly Topic[] = [
  {
    name: 'Linear maps and composition',
    path: '/learn/composition/#follow-the-basis-arrows',
    practice: 'compose',
    levels: [1, 2],
    concepts: [
      {
        question:
          'Why does the MLP of a transformer need an activation function between its two linear layers?',
        right: 'Without it, the two layers would equal one linear layer.',
        wrong: [
          [
            'Without it, the shapes of the two layers would not match.',
            'An activation function changes no shape.',
          ],
          [
            'Without it, tokens could not exchange information.',
            'The MLP works on each token separately, with or without it.',
          ],
          [
            'Without it, the outputs would not add up to 1.',
            'The outputs of an MLP need not add up to 1. That is a property of softmax.',
          ],
        ],
      },
      {
        question: 'Which of these steps of attention is a linear map of the input $X$?',
        right: 'The query projection $X W_Q$.',
        wrong: [
          [
            'The scores $Q K^T$.',
            'Both factors come from $X$. If you double $X$, the scores become four times as large.',
          ],
          ['The attention weights.', 'Softmax is not linear: its results always add up to 1.'],
          [
            'The attention output.',
            'The output depends on the attention weights, which are not linear in $X$.',
          ],
        ],
      },
    ],
  },
  {
    name: 'Tensor shapes',
    path: '/learn/many-tokens/#shapes',
    practice: 'shape',
    levels: [1, 2, 3],
    concepts: [
      {
        question:
          'In cross-attention, the decoder has 5 tokens and the encoder has 9. What is the shape of one head’s attention weights?',
        right: '5 × 9.',
        wrong: [
          ['9 × 5.', 'There is one row for each query, and the queries come from the decoder.'],
          ['5 × 5.', 'That would be the decoder’s self-attention. Here the keys come from the encoder.'],
          ['9 × 9.', 'That would be the encoder’s self-attention. Here the queries come from the decoder.'],
        ],
      },
      {
        question: 'Which two sizes must be equal in scaled dot-product attention?',
        right: 'The dimension of a query and the dimension of a key.',
        wrong: [
          [
            'The dimension of a key and the dimension of a value.',
            'Keys and values must be equal in number, but their dimensions may differ.',
          ],
          ['The number of queries and the number of keys.', 'These differ in cross-attention.'],
          ['The dimension of a query and the number of keys.', 'No product pairs these two sizes.'],
        ],
      },
    ],
  },
  {
    name: 'Queries, keys and scores',
    path: '/learn/queries-keys-values/#every-query-meets-every-key',
    practice: 'scores',
    levels: [2, 3],
    concepts: [
      {
        question: 'Suppose that $W_Q$ and $W_K$ are the same matrix in self-attention. What follows?',
        right: 'The matrix of scores is symmetric.',
        wrong: [
          ['All attention weights are equal.', 'The scores still differ from one pair of tokens to another.'],
          ['The output equals the input.', 'The output is still a weighted sum of the values.'],
          [
            'The matrix of attention weights is symmetric.',
            'Softmax divides each row by its own total, so the weights need not be symmetric.',
          ],
        ],
      },
      {
        question: 'Token A attends strongly to token B. Which two vectors have a large dot product?',
        right: 'The query of A and the key of B.',
        wrong: [
          ['The key of A and the query of B.', 'That score says how strongly B attends to A.'],
          ['The query of A and the value of B.', 'Values play no part in the scores.'],
          [
            'The embeddings of A and B.',
            'The scores use the projected vectors. Very different embeddings can give a high score.',
          ],
        ],
      },
    ],
  },
  {
    name: 'Softmax and scaling',
    path: '/learn/queries-keys-values/#why-the-square-root',
    practice: 'softmax',
    levels: [2, 3],
    concepts: [
      {
        question: 'Why are the scores divided by $√d_k$ before softmax?',
        right: 'Their variance grows with $d_k$, and large scores make softmax saturate.',
        wrong: [
          ['The division makes each row add up to 1.', 'Softmax does that, with or without the division.'],
          ['The division makes all the scores positive.', 'Dividing by a positive number changes no sign.'],
          [
            'The division corrects for the number of tokens.',
            '$d_k$ is the dimension of a key. It does not depend on the number of tokens.',
          ],
        ],
      },
      {
        question: 'You add 5 to every score in one row. What happens to that row’s attention weights?',
        right: 'They stay the same.',
        wrong: [
          ['They all become larger.', 'They must still add up to 1.'],
          [
            'They become more equal.',
            'That would happen if the differences between the scores became smaller.',
          ],
          ['The largest weight becomes larger.', 'That would happen if you multiplied the scores by 5.'],
        ],
      },
    ],
  },
  {
    name: 'Masks',
    path: '/learn/who-reads-whom/#a-decoder-may-only-look-back',
    practice: 'mask',
    levels: [2, 3],
    concepts: [
      {
        question: 'Why does a decoder need a causal mask during training?',
        right: 'Without it, each position could see the token that it must predict.',
        wrong: [
          ['Without it, padding tokens would get some weight.', 'That is the job of the padding mask.'],
          ['Without it, softmax would overflow.', 'The mask has nothing to do with the size of the scores.'],
          [
            'Without it, the positions could not be computed in parallel.',
            'They are computed in parallel either way.',
          ],
        ],
      },
      {
        question: 'How is a mask applied in attention?',
        right: 'The hidden scores are set to −∞ before softmax.',
        wrong: [
          [
            'The hidden scores are set to 0 before softmax.',
            'A score of 0 still gets some weight, because $e^0$ is 1.',
          ],
          [
            'The hidden weights are set to 0 after softmax.',
            'The remaining weights would not add up to 1, and would still depend on the hidden keys.',
          ],
          ['The hidden values are set to 0.', 'The hidden keys would still take some of the weight.'],
        ],
      },
    ],
  },
  {
    name: 'The attention output',
    path: '/learn/queries-keys-values/#values-carry',
    practice: 'mix',
    levels: [2, 3],
    concepts: [
      {
        question: 'A query has the same score with every key. What is its attention output?',
        right: 'The mean of the values.',
        wrong: [
          ['The zero vector.', 'The weights are equal, but they still add up to 1.'],
          ['The sum of the values.', 'Each value is multiplied by its weight, and the weights add up to 1.'],
          ['The query itself.', 'A query is never part of the output.'],
        ],
      },
      {
        question: 'You change only $W_V$ in one head. What changes in that head?',
        right: 'The output, but not the attention weights.',
        wrong: [
          ['The attention weights, but not the output.', 'The weights come from the queries and keys alone.'],
          ['Both the attention weights and the output.', 'The weights come from the queries and keys alone.'],
          ['Only the scores.', 'Values play no part in the scores.'],
        ],
      },
    ],
  },
  {
    name: 'Multi-head attention',
    path: '/learn/many-heads/#multi-head-attention',
    practice: 'heads',
    levels: [1],
    concepts: [
      {
        question: 'What is the main advantage of several heads over one head of the same total dimension?',
        right: 'Each token gets several different sets of attention weights.',
        wrong: [
          [
            'The layer has more parameters.',
            'The heads divide the same matrices among them, so the count is the same.',
          ],
          [
            'The cost is no longer quadratic in the sequence length.',
            'Each head still compares every query with every key.',
          ],
          ['Each head receives a different part of the sentence.', 'Every head receives all the tokens.'],
        ],
      },
      {
        question: 'How are the outputs of the heads combined?',
        right: 'They are concatenated, and then multiplied by $W_O$.',
        wrong: [
          [
            'They are averaged.',
            'An average would lose which head found what. Each head has its own rows of $W_O$.',
          ],
          ['The head with the largest score is chosen.', 'All the heads contribute to every output.'],
          ['Each head’s output is the next head’s input.', 'The heads of one layer run in parallel.'],
        ],
      },
    ],
  },
  {
    name: 'The block and its parameters',
    path: '/learn/many-heads/#counting-parameters',
    practice: 'parameters',
    levels: [1, 2, 3],
    concepts: [
      {
        question: 'Over which numbers does layer norm compute a mean and a variance?',
        right: 'The entries of one token’s vector.',
        wrong: [
          ['One entry, across all the examples of a batch.', 'That is batch norm.'],
          ['One entry, across all the tokens of a sentence.', 'Layer norm never combines two tokens.'],
          [
            'The weights of one layer.',
            'Layer norm acts on the vectors that pass through the model, and not on its weights.',
          ],
        ],
      },
      {
        question: 'What is the main purpose of the residual connections in a transformer?',
        right: 'They give the input and the gradient a direct path through many layers.',
        wrong: [
          [
            'They let distant tokens exchange information.',
            'Attention does that. A residual connection stays within one token.',
          ],
          ['They reduce the number of parameters.', 'They have no parameters, and remove none.'],
          ['They tell the model the order of the tokens.', 'That is the job of the positional encoding.'],
        ],
      },
    ],
  },
  {
    name: 'Positional encoding',
    path: '/learn/many-heads/#positional-encoding',
    practice: 'rope',
    levels: [1, 2],
    concepts: [
      {
        question: 'Why does a transformer encoder need a positional encoding?',
        right: 'Without it, shuffling the input tokens only shuffles the outputs.',
        wrong: [
          [
            'Without it, a token could attend to later tokens.',
            'An encoder may attend to later tokens anyway.',
          ],
          [
            'Without it, sequences could not have different lengths.',
            'The weight matrices work for any sequence length.',
          ],
          [
            'Without it, the attention weights would not add up to 1.',
            'Softmax always makes them add up to 1.',
          ],
        ],
      },
      {
        question: 'Which vectors does RoPE rotate?',
        right: 'The queries and the keys.',
        wrong: [
          [
            'The queries, the keys and the values.',
            'The values are not rotated. Only the scores need the positions.',
          ],
          [
            'Only the embeddings, before the first layer.',
            'RoPE acts inside every layer, after the projections.',
          ],
          ['Only the values.', 'Values play no part in the scores, and RoPE is meant to change the scores.'],
        ],
      },
    ],
  },
  {
    name: 'The cost of attention',
    path: '/learn/many-heads/#counting-operations',
    practice: 'operations',
    levels: [1, 2, 3],
    concepts: [
      {
        question: 'The sequence length doubles. How does the cost of computing the attention scores change?',
        right: 'It becomes four times as large.',
        wrong: [
          ['It doubles.', 'There are twice as many queries, and each meets twice as many keys.'],
          [
            'It stays the same.',
            'The number of parameters stays the same, but the number of scores does not.',
          ],
          ['It becomes eight times as large.', 'The cost is quadratic, and not cubic.'],
        ],
      },
      {
        question: 'Which is an advantage of self-attention over a recurrent network?',
        right: 'All positions can be computed in parallel during training.',
        wrong: [
          [
            'It needs fewer operations on very long sequences.',
            'Its cost is quadratic in the sequence length, and a recurrent network’s is linear.',
          ],
          ['It knows the order of the tokens without any help.', 'That is true of the recurrent network.'],
          [
            'It needs a fixed amount of memory for any length.',
            'Attention keeps a key and a value for every token.',
          ],
        ],
      },
    ],
  },
  {
    name: 'The KV cache',
    path: '/learn/todays-maps/#the-cache',
    practice: 'cache',
    levels: [1, 2, 3],
    concepts: [
      {
        question: 'Why does the KV cache not store the queries of earlier tokens?',
        right: 'No later token uses them.',
        wrong: [
          [
            'They change with every new token.',
            'Under a causal mask, nothing about an earlier token changes.',
          ],
          ['They are equal to the keys.', 'Queries and keys come from different matrices.'],
          ['They are too large.', 'A query has the same dimension as a key.'],
        ],
      },
      {
        question: 'How does grouped-query attention make the KV cache smaller?',
        right: 'Several query heads share the same keys and values.',
        wrong: [
          [
            'Several tokens share the same query.',
            'Every token still has its own queries, and queries are not cached.',
          ],
          ['It keeps only the most recent tokens.', 'That is sliding-window attention.'],
          [
            'Several layers share the same keys and values.',
            'The sharing is between the heads of one layer.',
          ],
        ],
      },
    ],
  },
];
