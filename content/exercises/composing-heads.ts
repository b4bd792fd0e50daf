import type { Exercise } from '@/lib/exercises/exercise';
import { trueOrFalse } from '@/lib/exercises/kinds/choice';
import { identity } from '@/lib/linalg/matrix';
import { matchOptions, square } from './parts';

const TRANSPOSED =
  'Those are the right numbers with rows and columns exchanged. Vectors are rows here, so the result for each basis vector is written along a row.';
const WORDS = { red: '“red”', fish: '“fish”', blue: '“blue”', bird: '“bird”' };
const KINDS = { q: 'Q-composition', k: 'K-composition', v: 'V-composition' };
const SHEAR = square(1, 1, 0, 1);

export const COMPOSING_HEADS: Exercise[] = [
  {
    kind: 'numbers',
    id: 'attend-one-position-back',
    level: 1,
    title: 'Build a previous-token head',
    prompt:
      'In another model, positions 0 to 3 are at (1, 0), (0, 1), (−1, 0) and (0, −1), and $W_K$ is the identity. Find the $W_Q$ that makes the query of positions 1, 2 and 3 equal to the key of the position before.',
    convention: 'row',
    equation: [{ name: 'W_Q' }],
    answer: square(0, -1, 1, 0),
    mistakes: [
      {
        answer: square(0, 1, -1, 0),
        message:
          'That rotates a row anticlockwise, so each query points at the next position. Row 2 is the query of position 1, and it should be (1, 0).',
      },
      { answer: identity(2), message: 'With the identity, each query equals the token’s own key.' },
      {
        answer: square(0, 1, 1, 0),
        message:
          'That works for position 1, but it sends position 2 to (0, −1) and not to (0, 1). It is a reflection, and you need a rotation.',
      },
    ],
    slip: 'Row 1 is where (1, 0) lands, and row 2 is where (0, 1) lands.',
    hints: [
      'Position 1 is at (0, 1), so its query is row 2 of $W_Q$. Which key should that query equal?',
      'Position 2 is at (−1, 0), so its query is row 1 with both signs changed.',
    ],
    solution: [
      '(0, 1) must go to (1, 0), so row 2 is (1, 0).',
      '(−1, 0) must go to (0, 1), so row 1 is (0, −1).',
      'So $W_Q = [0,-1;1,0]$, which rotates a row by −90°.',
    ],
    insight: 'One matrix works for every position, because each step forward is the same rotation.',
  },
  {
    kind: 'choice',
    id: 'trace-an-induction-head',
    level: 1,
    title: 'Follow an induction circuit',
    prompt: 'An induction circuit reads the text “red fish blue bird fish”.',
    layout: 'row',
    questions: [
      {
        field: 'note',
        text: 'Which word does the previous-token head write in the note of “bird”?',
        options: matchOptions(WORDS, {
          red: '“red” is three positions before “bird”. The head attends only one position back.',
          fish: 'The second “fish” comes after “bird”, so the causal mask hides it. The first is two positions back.',
          bird: 'The token’s own word is already in its embedding. The note holds the word before it.',
        }),
      },
      {
        field: 'attends',
        text: 'Which word does the last “fish” attend to, in the induction head?',
        options: matchOptions(WORDS, {
          red: '“red” comes before the earlier “fish”. The query looks for the token that has “fish” in its note.',
          fish: 'A head attends to the earlier copy if its keys read the word. These keys read the note.',
          bird: 'That is what the previous-token head attends to. The note of “bird” does not say “fish”.',
        }),
      },
    ],
    hints: ['Under each word, write the word before it. Then look for “fish” in that second line.'],
    solution: [
      'The word before “bird” is “blue”, so that is its note.',
      'The last query looks for the note “fish”. The token “blue” has that note, so the head attends to “blue”.',
    ],
    insight: 'The induction head copies the word that it attends to, so the model predicts “blue”.',
  },
  {
    kind: 'numbers',
    id: 'from-word-to-key',
    level: 2,
    series: 'compose',
    title: 'Compose the maps of two heads',
    prompt:
      'Head 1 writes with $W_V$, and its $W_O$ is the identity. Head 2 reads with $W_K$. Find the one matrix $M$ that takes a word’s row $x$ to the key $x M$ of the next token.',
    convention: 'row',
    equation: [
      { name: 'W_V', matrix: SHEAR },
      'then',
      { name: 'W_K', matrix: square(0, 2, -1, 1) },
      'is',
      { name: 'M' },
    ],
    answer: square(-1, 3, -1, 1),
    mistakes: [
      {
        answer: square(0, 2, -1, 0),
        message:
          'The order is reversed: yours is $W_K W_V$. With rows, the map that acts first stands next to $x$, on the left: $(x W_V) W_K$.',
      },
      {
        answer: square(0, 2, 0, 1),
        message:
          'You multiplied entry by entry. Each entry of a product pairs a whole row of $W_V$ with a whole column of $W_K$.',
      },
      {
        answer: square(1, 3, -1, 2),
        message:
          'That is the sum. The outputs of heads are added, but here head 2 acts on what head 1 produced, which is a product.',
      },
      { answer: square(-1, -1, 3, 1), message: TRANSPOSED },
    ],
    slip: 'It pairs row {row} of $W_V$ with column {column} of $W_K$.',
    hints: [
      'Follow the word (1, 0). Its note is row 1 of $W_V$. Multiply that note by $W_K$, and you have row 1 of $M$.',
    ],
    solution: [
      'The key is $(x W_V) W_K$, so $M = W_V W_K$.',
      'Row 1: the note (1, 1) gives the key (0, 2) + (−1, 1) = (−1, 3). Row 2: the note (0, 1) gives the key (−1, 1).',
      'So $M = [-1,3;-1,1]$.',
    ],
    insight: 'Any two matrices with this product give head 2 the same keys.',
  },
  {
    kind: 'choice',
    id: 'name-the-composition',
    level: 2,
    title: 'Q-, K- or V-composition?',
    prompt: 'In each case, head 1 is a previous-token head. Which kind of composition does head 2 use?',
    layout: 'row',
    questions: [
      {
        field: 'twice',
        text: 'Head 2 also attends one position back, and copies the note that it finds there. So each token learns the word two positions before it.',
        options: matchOptions(KINDS, {
          q: 'To attend one position back, a query needs only the position. The note is what gets copied.',
          k: 'Head 2 finds the previous token by its position, and not by its note. The note is what gets copied.',
        }),
      },
      {
        field: 'found',
        text: 'Head 2 attends to every token that comes just after the word “Dr”.',
        options: matchOptions(KINDS, {
          q: 'The note that says “Dr” belongs to the token that is found, and not to the token that searches.',
          v: 'A value cannot change the attention weights, and here the note “Dr” decides which tokens are attended to.',
        }),
      },
      {
        field: 'searches',
        text: 'In head 2, each token attends to earlier copies of the word just before it.',
        options: matchOptions(KINDS, {
          k: 'The copies are found by their own word. The note belongs to the token that searches, and says what to search for.',
          v: 'Here the note decides what a token looks for, and the values have no effect on that.',
        }),
      },
    ],
    hints: [
      'Ask whose note is used, and for what. Does it say what to look for, does it let a token be found, or is it copied?',
    ],
    solution: [
      'First, the note is copied, so $W_V$ reads it.',
      'Second, a token is found by its note, so $W_K$ reads it.',
      'Third, a token’s note says what it looks for, so $W_Q$ reads it.',
    ],
    insight: 'Head 1 writes the same note in all three cases. The map that reads the note decides its use.',
  },
  {
    kind: 'choice',
    id: 'what-a-score-shows',
    level: 2,
    title: 'What does a composition score show?',
    prompt: 'The keys of a head have a high composition score with an earlier head. True or false?',
    layout: 'row',
    questions: [
      trueOrFalse(
        'text',
        'The score would be different on another text.',
        false,
        'The score is computed from the weight matrices alone, so no text can change it.',
      ),
      trueOrFalse(
        'double',
        'Doubling the earlier head’s $W_V$ leaves the score as it is.',
        true,
        'Doubling $W_V$ doubles the norm of the product, and also one of the norms that it is divided by.',
      ),
      trueOrFalse(
        'cut',
        'Cutting this link must change the predicted word.',
        false,
        'The link may matter little on this text, and other heads may do the same job. GPT-2 still predicted “tiger”.',
      ),
    ],
    hints: ['Look at what the formula of the score contains, and at what it divides by.'],
    solution: [
      'False: the formula contains only weight matrices.',
      'True: the numerator and the denominator are both doubled.',
      'False: the score shows that a link exists, and not how much a prediction depends on it.',
    ],
    insight: 'Use the score to choose which links to test, and then test each link by cutting it.',
  },
  {
    kind: 'numbers',
    id: 'repair-the-circuit',
    level: 3,
    series: 'compose',
    title: 'Repair an induction circuit',
    prompt:
      'Head 1 writes with this $W_V$, and its $W_O$ is the identity. Head 2 makes its queries with this $W_Q$. Find the $W_K$ of head 2 for which the query of any word equals the key of the token after that word.',
    convention: 'row',
    equation: [
      { name: 'W_V', matrix: SHEAR },
      'then',
      { name: 'W_K' },
      'is',
      { name: 'W_Q', matrix: square(0, 1, 2, 0) },
    ],
    figure: { type: 'tokens', role: 'k', tokens: ['after (1, 0)', 'after (0, 1)'], x: SHEAR },
    answer: square(-2, 1, 2, 0),
    mistakes: [
      {
        answer: square(1, -1, 0, 1),
        message:
          'That is the inverse of $W_V$, so each key equals the previous word. But these queries do not equal the words: they have gone through $W_Q$.',
      },
      {
        answer: square(0, 1, 2, 0),
        message: 'That is $W_Q$. It would work if the note were the word itself, but $W_V$ has changed it.',
      },
      {
        answer: square(0, 1, 2, -2),
        message:
          'The order is reversed: yours satisfies $W_K W_V = W_Q$. With rows, the map that acts first stands on the left.',
      },
      {
        answer: square(2, 1, 2, 0),
        message: 'That is $W_V W_Q$, which applies $W_V$ a second time. You need to undo $W_V$.',
      },
      { answer: square(-2, 2, 1, 0), message: TRANSPOSED },
    ],
    slip: 'Each row of $W_V$, multiplied by $W_K$, has to give the same row of $W_Q$.',
    hints: [
      'The query of a word $x$ is $x W_Q$, and the key of the next token is $x W_V W_K$. So you need $W_V W_K = W_Q$.',
      'Row 2 of $W_V$ is (0, 1), so row 2 of the product is row 2 of $W_K$. Row 1 of the product is the sum of both rows of $W_K$.',
    ],
    solution: [
      'We need $W_V W_K = W_Q$. Row 2 of $W_V$ is (0, 1), so row 2 of $W_K$ is (2, 0).',
      'Row 1 of $W_V$ is (1, 1), so the two rows of $W_K$ add up to (0, 1). Row 1 is therefore (−2, 1).',
      'So $W_K = [-2,1;2,0]$, which is $W_V^{−1} W_Q$.',
    ],
    insight:
      'Your $W_K$ does two things in one step: it undoes the $W_V$ of head 1, and then it applies $W_Q$.',
  },
];
