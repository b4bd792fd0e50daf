import { TOY, WORDS } from '@/lib/attention/toyHead';
import presets from '@/lib/config/presets.json';
import { LONGEST_CONFIG } from '@/lib/config/read';
import { BYTES_A_NUMBER } from '@/lib/config/sizes';
import {
  choiceField,
  flagField,
  integerField,
  matrixField,
  textField,
  vectorField,
} from '@/lib/figures/fields';
import { defineFigure } from '@/lib/figures/figure';
import { transpose } from '@/lib/linalg/matrix';
import { SMOLLM2 } from '@/lib/model/config';
import { namesOf } from '@/lib/model/recorded/subjects';
import { FARTHEST, LARGEST_RANK, LAST_PLACE, MOST_TOKENS } from './limits';

export const slideAlong = defineFigure('slide-along', 'Two tokens slide along a sentence', {
  q: vectorField([3, 0]),
  k: vectorField([1, 2]),
  place: integerField(1, 0, LAST_PLACE),
  distance: integerField(3, 0, FARTHEST),
});

export const twoPairings = defineFigure('two-pairings', 'Two ways to pair coordinates', {
  port: choiceField(['trained', 'mixed', 'reordered']),
  distance: integerField(2, 0, FARTHEST),
});

export const keptRows = defineFigure('kept-rows', 'What is computed, and what is cached', {
  tokens: integerField(3, 1, WORDS.length),
  cache: flagField(true),
});

export const sharedKeys = defineFigure('shared-keys', 'Three query maps, one key map', {
  wq1: matrixField([
    [0, 1],
    [-1, 0],
  ]),
  wq2: matrixField([
    [-1, -0.5],
    [0.5, -1],
  ]),
  wq3: matrixField([
    [0.5, -1],
    [1, 0.5],
  ]),
  wk: matrixField(transpose(TOY.wk)),
});

export const realGroup = defineFigure('real-group', 'Three real heads, one set of keys', {
  layer: integerField(10, 0, SMOLLM2.layers - 1),
  group: integerField(0, 0, SMOLLM2.keyHeads - 1),
});

export const rankOneUpdate = defineFigure('rank-one-update', 'A low-rank update of a frozen map', {
  a: vectorField([1.5, -0.5]),
  b: vectorField([0, 0]),
  merged: flagField(false),
});

export const narrowMiddle = defineFigure('narrow-middle', 'Keys from a latent vector', {
  down: vectorField([1, -0.5]),
  up: vectorField([1.2, 0.4]),
});

export const yourModel = defineFigure('your-model', 'Read your own model', {
  config: textField(JSON.stringify(presets['SmolLM2 135M'], null, 2), LONGEST_CONFIG),
  // The reader's own config, while a preset is on show.
  own: { ...textField('', LONGEST_CONFIG), isAside: true },
  tokens: integerField(8192, 0, MOST_TOKENS),
  type: choiceField(namesOf(BYTES_A_NUMBER)),
  rank: integerField(8, 0, LARGEST_RANK),
});
