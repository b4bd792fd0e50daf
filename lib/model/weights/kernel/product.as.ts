// x W + b and y Wᵀ, for a matrix W in the 8-bit form of panels.ts. This is AssemblyScript, which scripts/build/kernel.ts compiles.
// x is rounded to 16 bits, with a scale for each group of inputs, so a group's products are summed as whole numbers.

const GROUP: usize = 32;
const TILE_ROWS: usize = 4;
const FLOAT: usize = 4;
/** Eight float16, and eight float32: one for each output of a panel. */
const HALVES: usize = 16;
const FLOATS: usize = 32;
/** A panel's weights for two inputs, and for a group with its scales. */
const PAIR: usize = 16;
const PANEL_GROUP: usize = HALVES + (GROUP / 2) * PAIR;
/** A group of one rounded row is its whole numbers and then its scale. The four rows of a tile lie together. */
const WHOLES: usize = 2 * GROUP;
const ROW_GROUP: usize = WHOLES + FLOAT;
const TILE_GROUP: usize = TILE_ROWS * ROW_GROUP;
/** 32 × 127 × 32,767 fits a 32-bit sum. */
const LARGEST: f32 = 32767;

/** Four float16. Their bits, moved up into a float32's, are short by 2¹¹² in the exponent. */
function loadHalves(at: usize): v128 {
  const bits = v128.and(i32x4.shl(v128.load16x4_s(at), 13), i32x4.splat(0x8fffffff));
  return f32x4.mul(bits, i32x4.splat((127 + 112) << 23));
}

/** Puts each output's weights for two inputs side by side, as the dot product of pairs takes them. */
export function pairInputs(panel: usize, panels: usize, groups: usize, keptCount: usize): void {
  for (; panels > 0; panels--, panel += keptCount * HALVES)
    for (let group: usize = 0; group < groups; group++, panel += PANEL_GROUP)
      for (let at = panel + HALVES; at < panel + PANEL_GROUP; at += PAIR) {
        const pair = v128.load(at);
        v128.store(at, i8x16.shuffle(pair, pair, 0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15));
      }
}

function roundedFour(at: usize, factor: v128): v128 {
  return i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(at), factor)));
}

/** A NaN or an infinity in x makes its scale one, and so reaches the result. */
function roundGroup(from: usize, to: usize): void {
  let sizes = f32x4.splat(0);
  for (let at: usize = 0; at < GROUP * FLOAT; at += 16)
    sizes = f32x4.max(sizes, f32x4.abs(v128.load(from + at)));
  const largest = max(
    max(f32x4.extract_lane(sizes, 0), f32x4.extract_lane(sizes, 1)),
    max(f32x4.extract_lane(sizes, 2), f32x4.extract_lane(sizes, 3)),
  );
  const factor = f32x4.splat(LARGEST / largest);
  for (let at: usize = 0; at < WHOLES; at += 16) {
    const first = from + 2 * at;
    v128.store(to + at, i16x8.narrow_i32x4_s(roundedFour(first, factor), roundedFour(first + 16, factor)));
  }
  store<f32>(to + WHOLES, largest / LARGEST);
}

/** Where a row's first group lies among the rounded rows. */
function roundedRow(rounded: usize, row: usize, groups: usize): usize {
  return rounded + (row / TILE_ROWS) * groups * TILE_GROUP + (row % TILE_ROWS) * ROW_GROUP;
}

function addPairs(sum: v128, entries: v128, weights: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(entries, weights));
}

function addTo(y: usize, a: v128, b: v128): void {
  v128.store(y, f32x4.add(v128.load(y), f32x4.mul(a, b)));
}

/** Adds one group's sums to a row's eight outputs. */
function addGroup(
  y: usize,
  left: v128,
  right: v128,
  rowScale: usize,
  leftScales: v128,
  rightScales: v128,
): void {
  const scale = v128.load32_splat(rowScale);
  addTo(y, f32x4.convert_i32x4_s(left), f32x4.mul(scale, leftScales));
  addTo(y + 16, f32x4.convert_i32x4_s(right), f32x4.mul(scale, rightScales));
}

/** Four rows by one panel. A group's eight sums stay in registers. */
function multiplyTile(x: usize, panel: usize, groups: usize, y: usize, rowBytes: usize): void {
  for (; groups > 0; groups--, x += TILE_GROUP, panel += PANEL_GROUP) {
    let a0 = i32x4.splat(0);
    let a1 = a0,
      b0 = a0,
      b1 = a0,
      c0 = a0,
      c1 = a0,
      d0 = a0,
      d1 = a0;
    let from = x;
    let weights = panel + HALVES;
    do {
      const left = v128.load8x8_s(weights);
      const right = v128.load8x8_s(weights, 8);
      let entries = v128.load32_splat(from);
      a0 = addPairs(a0, entries, left);
      a1 = addPairs(a1, entries, right);
      entries = v128.load32_splat(from, ROW_GROUP);
      b0 = addPairs(b0, entries, left);
      b1 = addPairs(b1, entries, right);
      entries = v128.load32_splat(from, 2 * ROW_GROUP);
      c0 = addPairs(c0, entries, left);
      c1 = addPairs(c1, entries, right);
      entries = v128.load32_splat(from, 3 * ROW_GROUP);
      d0 = addPairs(d0, entries, left);
      d1 = addPairs(d1, entries, right);
      from += 4;
      weights += PAIR;
    } while (from < x + WHOLES);
    const leftScales = loadHalves(panel);
    const rightScales = loadHalves(panel + HALVES / 2);
    addGroup(y, a0, a1, from, leftScales, rightScales);
    addGroup(y + rowBytes, b0, b1, from + ROW_GROUP, leftScales, rightScales);
    addGroup(y + 2 * rowBytes, c0, c1, from + 2 * ROW_GROUP, leftScales, rightScales);
    addGroup(y + 3 * rowBytes, d0, d1, from + 3 * ROW_GROUP, leftScales, rightScales);
  }
}

/** One row by one panel, with the same sums in the same order as in a tile. */
function multiplyRow(x: usize, panel: usize, groups: usize, y: usize): void {
  for (; groups > 0; groups--, x += TILE_GROUP, panel += PANEL_GROUP) {
    let left = i32x4.splat(0);
    let right = left;
    for (let from = x, weights = panel + HALVES; from < x + WHOLES; from += 4, weights += PAIR) {
      const entries = v128.load32_splat(from);
      left = addPairs(left, entries, v128.load8x8_s(weights));
      right = addPairs(right, entries, v128.load8x8_s(weights, 8));
    }
    addGroup(y, left, right, x + WHOLES, loadHalves(panel), loadHalves(panel + HALVES / 2));
  }
}

/** The inputs that are kept in float16, for one row and one panel. */
function addKept(entries: usize, weights: usize, keptCount: usize, y: usize): void {
  for (; keptCount > 0; keptCount--, entries += FLOAT, weights += HALVES) {
    addTo(y, v128.load32_splat(entries), loadHalves(weights));
    addTo(y + 16, v128.load32_splat(entries), loadHalves(weights + HALVES / 2));
  }
}

/**
 * Adds x W to `y`, which is [rows, 8 · panels]. `x` is [rows, inputs] with zeros at the kept inputs, whose entries are
 * in `kept`, [rows, keptCount]. `rounded` is room for the rounded rows. All but the counts are addresses.
 */
export function multiply(
  x: usize,
  kept: usize,
  rounded: usize,
  y: usize,
  panel: usize,
  rows: usize,
  groups: usize,
  keptCount: usize,
  panels: usize,
): void {
  for (let row: usize = 0; row < rows; row++)
    for (let group: usize = 0; group < groups; group++, x += GROUP * FLOAT)
      roundGroup(x, roundedRow(rounded, row, groups) + group * TILE_GROUP);

  const rowBytes = panels * FLOATS;
  for (; panels > 0; panels--, y += FLOATS, panel += groups * PANEL_GROUP + keptCount * HALVES) {
    let row: usize = 0;
    for (; row + TILE_ROWS <= rows; row += TILE_ROWS)
      multiplyTile(roundedRow(rounded, row, groups), panel, groups, y + row * rowBytes, rowBytes);
    for (; row < rows; row++)
      multiplyRow(roundedRow(rounded, row, groups), panel, groups, y + row * rowBytes);
    for (row = 0; row < rows; row++)
      addKept(kept + row * keptCount * FLOAT, panel + groups * PANEL_GROUP, keptCount, y + row * rowBytes);
  }
}

/** (a, a, b, b) and (c, c, d, d), from (a, b, c, d). */
function lowTwice(four: v128): v128 {
  return v128.shuffle<f32>(four, four, 0, 0, 1, 1);
}

function highTwice(four: v128): v128 {
  return v128.shuffle<f32>(four, four, 2, 2, 3, 3);
}

/** Two outputs' weights for a pair of inputs, as floats. */
function twoOutputs(weights: usize, scales: v128): v128 {
  const wholes = i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(v128.load32_zero(weights)));
  return f32x4.mul(f32x4.convert_i32x4_s(wholes), scales);
}

/** Adds one pair of inputs' weights, times a panel's part of each row, to that pair's sums. Returns where the next pair's are. */
function addPair(sums: usize, twice: usize, rows: usize, a: v128, b: v128, c: v128, d: v128): usize {
  for (; rows > 0; rows--, sums += 16, twice += 2 * FLOATS) {
    const first = f32x4.add(f32x4.mul(a, v128.load(twice)), f32x4.mul(b, v128.load(twice, 16)));
    const second = f32x4.add(f32x4.mul(c, v128.load(twice, 32)), f32x4.mul(d, v128.load(twice, 48)));
    v128.store(sums, f32x4.add(v128.load(sums), f32x4.add(first, second)));
  }
  return sums;
}

/**
 * Adds y Wᵀ to `allSums`, in float32. `twice` is y, [panels, rows, 8], with every entry written twice, so that it lines up
 * with the paired weights. `allSums` is [pairs of inputs + kept inputs, rows, 4], in which lanes 0 and 2 add up to the
 * result for a pair's first input, or for a kept one, and lanes 1 and 3 to that for a pair's second.
 */
export function multiplyTransposed(
  twice: usize,
  allSums: usize,
  at: usize,
  rows: usize,
  groups: usize,
  keptCount: usize,
  panels: usize,
): void {
  for (; panels > 0; panels--, twice += rows * 2 * FLOATS) {
    let sums = allSums;
    for (let index: usize = 0; index < groups + keptCount; index++) {
      // A group's scales, or a kept input's weights.
      const left = loadHalves(at);
      const right = loadHalves(at + HALVES / 2);
      const a = lowTwice(left),
        b = highTwice(left),
        c = lowTwice(right),
        d = highTwice(right);
      at += HALVES;
      if (index >= groups) sums = addPair(sums, twice, rows, a, b, c, d);
      else
        for (let pair: usize = 0; pair < GROUP / 2; pair++, at += PAIR)
          sums = addPair(
            sums,
            twice,
            rows,
            twoOutputs(at, a),
            twoOutputs(at + 4, b),
            twoOutputs(at + 8, c),
            twoOutputs(at + 12, d),
          );
    }
  }
}
