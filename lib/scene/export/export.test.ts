import { readFileSync } from 'node:fs';
import katex from 'katex';
import { describe, expect, it } from 'vitest';
import { matricesAgree } from '@/lib/linalg/matrix';
import { gridValues } from '@/lib/numbers/entry';
import { readPaste } from '@/lib/paste/read';
import { workOutChain } from '../chain';
import { withName } from '../edits';
import { readLink } from '../link';
import { headResults } from '../results';
import { DEFAULT_SCENE } from '../scene';
import { writeLatex } from './latex';
import { writePython } from './python';

const fixture = (name) => readFileSync(`tests/fixtures/playground/${name}`, 'utf8');
const { state: frozen } = await readLink(fixture('link-v1.txt').trim());
const readMatrix = (text) => readPaste(text, { title: 'X', rows: 32, columns: 16 });
const equationsOf = (scene) => [...writeLatex(scene).matchAll(/^\\\[ ([^]*?) \\\]$/gm)].map(([, tex]) => tex);

// Each .txt is what Python printed for the .py beside it: `python head-torch.py > head-torch.txt`.
describe.each(['numpy', 'torch'])('%s code', (library) => {
  it.each(['head', 'bench'])(
    'for the %s is the script that was run, and Python agrees with the page',
    (view) => {
      const scene = { ...frozen, view };
      expect(writePython(scene, library)).toBe(fixture(`${view}-${library}.py`));

      const printed = fixture(`${view}-${library}.txt`)
        .split(/\n(?=\S)/)
        .map((text) => gridValues(readMatrix(text).grid));
      const [{ weights, output }, { stops, direct }] = [headResults(scene), workOutChain(scene)];
      const expected = view === 'head' ? [weights, output] : [stops.at(-1).values, direct.values];
      expect(expected.map((matrix, index) => matricesAgree(matrix, printed[index], 1e-4))).toEqual([
        true,
        true,
      ]);
    },
  );
});

it.each(['numpy', 'torch'])(
  '%s code for heads, a mask and W_O is the script that was run, and agrees with the page',
  async (library) => {
    const { state: scene } = await readLink(
      '#v=1&given=1&heads=2&q=0,2;1,1&k=2,0;0,2;1,2&v=1,0;4,2;8,6&mask=0,0,0;1,0,1&wo=1,2;3,4&bo=1,-1',
    );
    expect(writePython(scene, library)).toBe(fixture(`heads-${library}.py`));
    const printed = fixture(`heads-${library}.txt`)
      .trim()
      .split(/\n(?=\S)/)
      .at(-1);
    expect(matricesAgree(gridValues(readMatrix(printed).grid), headResults(scene).projected, 1e-4)).toBe(
      true,
    );
    equationsOf(scene).forEach((tex) => katex.renderToString(tex));
  },
);

describe('LaTeX', () => {
  it.each(['head', 'bench'])('for the %s can be typeset', (view) => {
    const equations = equationsOf({ ...withName(frozen, 'x', 2, '"\\, café'), view });
    expect(equations.length).toBeGreaterThan(6);
    equations.forEach((tex) => katex.renderToString(tex, { strict: false }));
  });

  it('can be pasted back, and marks what is rounded', async () => {
    const equations = equationsOf((await readLink('x=1/3,-2e-7;1,2')).state);
    expect(gridValues(readMatrix(equations[0]).grid)).toEqual([
      [1 / 3, expect.closeTo(-2e-7, 20)],
      [1, 2],
    ]);
    expect(equations.at(-1)).toContain('A V \\approx');
  });

  it('keeps a name as text', () => {
    const [names] = equationsOf(withName(DEFAULT_SCENE, 'x', 0, '}\\input{a}$%<script>'));
    expect(names).toContain(
      '\\text{\\}\\textbackslash{}input\\{a\\}\\$\\%\\textless{}script\\textgreater{}}',
    );
  });
});
