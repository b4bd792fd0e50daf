// Raschka, Build a Large Language Model (From Scratch), chapter 3. Row convention, scaled, no mask.
// The published weights are rounded to four places, so results agree to 2e-4.
export const RASCHKA = {
  x: '0.43,0.15,0.89; 0.55,0.87,0.66; 0.57,0.85,0.64; 0.22,0.58,0.33; 0.77,0.25,0.10; 0.05,0.80,0.55',
  wq: '0.2961,0.5166; 0.2517,0.6886; 0.0740,0.8665',
  wk: '0.1366,0.1025; 0.1841,0.7264; 0.3153,0.6871',
  wv: '0.0756,0.1966; 0.3164,0.4017; 0.1186,0.8274',
};

export const RASCHKA_LINK = `#v=1&conv=row&${Object.entries(RASCHKA)
  .map(([key, rows]) => `${key}=${rows.replaceAll(' ', '')}`)
  .join('&')}`;

const SECOND_QUERY = [0.4306, 1.4551];
const SECOND_WEIGHTS = [0.15, 0.2264, 0.2199, 0.1311, 0.0906, 0.182];
const OUTPUT = [0.2996, 0.8053, 0.3061, 0.821, 0.3058, 0.8203, 0.2948, 0.7939, 0.2927, 0.7891, 0.299, 0.804];

/** The largest difference between a head's results and the published ones. */
export function gapFromRaschka({ q, weights, output }) {
  const found = [...q[1], ...weights[1], ...output.flat()];
  return Math.max(
    ...[...SECOND_QUERY, ...SECOND_WEIGHTS, ...OUTPUT].map((value, index) => Math.abs(value - found[index])),
  );
}
