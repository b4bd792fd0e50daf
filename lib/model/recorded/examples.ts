// Every example sentence of the site. The starter set holds their tokens: after a change, run `npm run weights:starter`.

/** What the switch and the lab open with. */
export const DEFAULT_TEXTS = ['The cat sat on the mat', 'Every token asks a question'];

/** Transformer Explainer publishes layer 0's scores and attention weights for this one. */
export const PUBLISHED_TEXT = 'Data visualization empowers users to';

/** " bank" is token 5 of both, in two senses. */
export const BANK_TEXTS = ['She sat by the river bank', 'She paid cash into the bank'];

/** The sentence of Wang et al. (2022), which GPT-2 continues with "Mary". */
export const DRINK_TEXT = 'When Mary and John went to the store, John gave a drink to';

/** "Mary" and "John" come back, for the heads that find duplicates. */
const NAMES_TEXT = `${DRINK_TEXT} Mary`;

/** A list with no sense in it, said twice, for the induction heads. */
export const REPEATED_TEXT = 'Say: lamp river seven cloud tiger, lamp river seven cloud tiger';

/** The same list, for GPT-2 to finish. */
export const UNFINISHED_TEXT = 'Say: lamp river seven cloud tiger lamp river seven cloud';

const OTHER_SCRIPTS_TEXT = 'café 🙂 你好';

export interface Example {
  name: string;
  texts: readonly string[];
}

/** The lab's menu. The default comes first, so that its tokens share the starter set's first small file. */
export const EXAMPLES: readonly Example[] = [
  { name: 'Two short sentences', texts: DEFAULT_TEXTS },
  { name: 'One word, two senses', texts: BANK_TEXTS },
  { name: 'Names that come back', texts: [NAMES_TEXT] },
  { name: 'A list said twice', texts: [REPEATED_TEXT] },
  { name: 'Words in pieces', texts: [PUBLISHED_TEXT] },
  { name: 'Accents, emoji and Chinese', texts: [OTHER_SCRIPTS_TEXT] },
  { name: 'A first program', texts: ['hello world', 'Hello, world!<|endoftext|>'] },
  {
    name: 'Three of unequal length',
    texts: ['The quick brown fox jumps over the lazy dog.', 'Attention is all you need', 'A second sentence'],
  },
];
