// The parts of the whole model, in order, and the section that teaches each.
export const STAGES = {
  tokens: { name: 'Tokens', href: '/#a-matrix-moves-every-vector' },
  embedding: { name: 'Embedding + position', href: '/learn/many-heads/#positional-encoding' },
  norm: { name: 'Layer norm', href: '/learn/many-heads/#layer-norm' },
  attention: { name: 'Multi-head attention', href: '/learn/many-heads/#multi-head-attention' },
  mlp: { name: 'MLP', href: '/learn/many-heads/#the-mlp' },
  residual: { name: 'Residual stream', href: '/learn/many-heads/#the-residual-connection' },
  unembedding: { name: 'Unembedding', href: '/learn/maps-to-words/#the-last-map' },
  softmax: { name: 'Softmax', href: '/learn/queries-keys-values/#from-scores-to-weights' },
};

export type Stage = keyof typeof STAGES;
