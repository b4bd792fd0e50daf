// A matrix in 8 bits. Its outputs are cut into panels of 8. For every 32 inputs, a panel holds a float16 scale for each
// output and then 32 × 8 whole numbers from −127 to 127. After those come the inputs that are kept in float16.
import { f16round, getFloat16, setFloat16 } from '@petamoriken/float16';

export interface Layout {
  inputs: number;
  outputs: number;
  /** Inputs whose weights would lose too much in 8 bits. */
  kept: readonly number[];
}

export const PANEL = 8;
export const GROUP = 32;
const LARGEST = 127;
const HALF_BYTES = 2;
const SCALES_BYTES = PANEL * HALF_BYTES;
const GROUP_BYTES = SCALES_BYTES + GROUP * PANEL;

function groupsBytes({ inputs }: Layout): number {
  return (inputs / GROUP) * GROUP_BYTES;
}

function panelBytes(layout: Layout): number {
  return groupsBytes(layout) + layout.kept.length * SCALES_BYTES;
}

export function packedBytes(layout: Layout): number {
  return Math.ceil(layout.outputs / PANEL) * panelBytes(layout);
}

/** Where one output's numbers lie: the scale and the first whole number of a group, and a kept input. */
function placesOf(
  layout: Layout,
  output: number,
): Record<'scale' | 'wholes' | 'kept', (index: number) => number> {
  const [start, lane] = [Math.floor(output / PANEL) * panelBytes(layout), output % PANEL];
  return {
    scale: (group) => start + group * GROUP_BYTES + lane * HALF_BYTES,
    wholes: (group) => start + group * GROUP_BYTES + SCALES_BYTES + lane,
    kept: (index) => start + groupsBytes(layout) + index * SCALES_BYTES + lane * HALF_BYTES,
  };
}

const asFloat = new Float32Array(1);
const asBits = new Uint32Array(asFloat.buffer);

/** The bits of a positive float16. `setFloat16` gives the same, but its garbage grows the heap by 50 MB over a model. */
function bitsOfScale(scale: number): number {
  asFloat[0] = scale * 2 ** -112;
  return asBits[0] >>> 13;
}

/**
 * `values` is stored (in, out), or else (out, in). Every step is exact in IEEE arithmetic, so any machine makes the
 * same bytes, and one checksum covers them.
 */
export function pack(layout: Layout, values: Float32Array, isInByOut: boolean): Uint8Array {
  const { inputs, outputs, kept } = layout;
  const [perInput, perOutput] = isInByOut ? [outputs, 1] : [1, inputs];
  const wholes = new Int8Array(packedBytes(layout));
  const view = new DataView(wholes.buffer);
  const weights = new Float32Array(inputs);
  for (let output = 0; output < outputs; output++) {
    const at = placesOf(layout, output);
    for (let input = 0; input < inputs; input++)
      weights[input] = values[input * perInput + output * perOutput];
    kept.forEach((input, index) => {
      setFloat16(view, at.kept(index), weights[input], true);
      weights[input] = 0;
    });
    for (let group = 0; group < inputs / GROUP; group++) {
      const from = group * GROUP;
      const to = at.wholes(group);
      let largest = 0;
      for (let index = 0; index < GROUP; index++)
        largest = Math.max(largest, Math.abs(weights[from + index]));
      const scale = f16round(largest / LARGEST);
      view.setUint16(at.scale(group), bitsOfScale(scale), true);
      for (let index = 0; scale > 0 && index < GROUP; index++) {
        const whole = Math.floor(weights[from + index] / scale + 0.5);
        wholes[to + index * PANEL] = Math.max(-LARGEST, Math.min(LARGEST, whole));
      }
    }
  }
  return new Uint8Array(wholes.buffer);
}

/** One output's weights. In the kernel's memory, each output's numbers for two inputs are `paired` side by side. */
export function unpack(
  layout: Layout,
  bytes: Uint8Array,
  output: number,
  order: 'stored' | 'paired' = 'stored',
): Float32Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const at = placesOf(layout, output);
  const weights = new Float32Array(layout.inputs);
  const [lane, second] = order === 'paired' ? [output % PANEL, 1] : [0, PANEL];
  for (let group = 0; group < layout.inputs / GROUP; group++) {
    const scale = getFloat16(view, at.scale(group), true);
    const from = at.wholes(group) + lane;
    for (let index = 0; index < GROUP; index += 2) {
      weights[group * GROUP + index] = scale * view.getInt8(from + index * PANEL);
      weights[group * GROUP + index + 1] = scale * view.getInt8(from + index * PANEL + second);
    }
  }
  layout.kept.forEach((input, index) => (weights[input] = getFloat16(view, at.kept(index), true)));
  return weights;
}
