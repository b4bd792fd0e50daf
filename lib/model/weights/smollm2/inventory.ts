import { SMOLLM2 } from '../../config';
import { Inventory } from '../inventory';
import checksums from './checksums.recorded.json';

export const SMOLLM2_INVENTORY = new Inventory(SMOLLM2, {
  file: { bytes: 269_060_552, sha256: '80521b40281d6ce74e35c9282c22539e75aa0ac8578892b2a59955ef78d55da1' },
  prefix: 'smollm2.',
  type: 'BF16',
  tokensAPiece: 64,
  kept: [],
  checksums,
});
