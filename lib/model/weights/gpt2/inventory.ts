import { GPT2 } from '../../config';
import { Inventory } from '../inventory';
import catalogue from './catalogue.recorded.json';

const { checksums, ...starter } = catalogue;

export const GPT2_INVENTORY = new Inventory(GPT2, {
  file: { bytes: 548_105_171, sha256: '248dfc3911869ec493c76e65bf2fcf7f615828b0254c12b473182f0f81d3a707' },
  relatives: [{ name: 'distilbert/distilgpt2', bytes: 352_824_413 }],
  prefix: '',
  type: 'F32',
  tokensAPiece: 16,
  // Those with the largest `ln_f` weights. The last hidden state is huge there.
  kept: [496, 430, 314, 36, 374, 442, 703, 6],
  checksums,
  starter,
});
