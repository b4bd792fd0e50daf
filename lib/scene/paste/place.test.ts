import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gridValues } from '@/lib/numbers/entry';
import { anyMatrix } from '@/tests/arbitraries';
import { RASCHKA, gapFromRaschka } from '@/tests/raschka';
import { headResults } from '../results';
import { DEFAULT_SCENE } from '../scene';
import { bringText } from './bring';
import { placeText } from './place';

function pasted(text, key = 'x') {
  const placement = placeText(text, key);
  return placement.refusal ?? gridValues(placement.change(DEFAULT_SCENE)[key]);
}

const CLEAN = [
  [1.5, -2, 0],
  [0.25, 4, 1000],
];

describe('a pasted matrix', () => {
  it.each(
    Object.entries({
      'spreadsheet range': '1.5\t-2\t0\r\n0.25\t4\t1000\r\n',
      'German spreadsheet range': '1,5\t−2\t0\n0,25\t4\t1.000,0\n',
      'a generous selection': '\t\t\t\t\n\t1.5\t-2\t0\t\n\t0.25\t4\t1000\t\n\t\t\t\t\n',
      CSV: '1.5,-2,0\n0.25,4,1000',
      'CSV with quotes and grouping': '"1.5", "-2", "0"\n"0.25","4","1,000.00"',
      'CSV with quoted decimal commas': '"1,5",-2,0\n"0,25",4,1000',
      'CSV with semicolons': '\ufeffsep=;\r\n1,5;-2;0\r\n;;\r\n0,25;4;1000\r\n',
      'title, header and labels':
        'Table 1: weights; rounded,,,\n\ntoken,d1,d2,d3\ncat,1.5,-2,0\n,,,\nsat,0.25,4,1000\n',
      'a header of letters': 'c,d,e\n1.5,-2,0\n0.25,4,1000',
      'a title over labelled rows': 'Weights\ncat\t1.5\t-2\t0\n[SEP]\t0.25\t4\t1000',
      'a header over numbered rows': 'id;a;b;c\n1;1,5;-2;0\n2;0,25;4;1000',
      'a row of totals': 'cat,1.5,-2,0\nsat,0.25,4,1000\nTotal,1.75,2,1000',
      'labels and remarks on the right': 'a,b,c,token,remark\n1.5,-2,0,cat,fine\n0.25,4,1000,sat,fine',
      'a fenced block in colour': '```csv\n\x1b[32m1.5,-2,0\x1b[0m\n0.25,4,1000\n```',
      'pandas CSV': ',0,1,2\n0,1.5,-2,0\n1,0.25,4,1000\n',
      'pandas printed': '      0  1     2\n0  1.50 -2     0\n1  0.25  4  1000',
      'pandas printed with names': '      a  b     c\n0  1.50 -2     0\n1  0.25  4  1000',
      Markdown: '| | a | b | c |\n|---|---:|---|---|\n| cat | 1.5 | -2 | 0 |\n| sat | 0.25 | 4 | 1000 |',
      spaces: 'Table 1\n1.5 -2 0\n0.25   4 1e3',
      'spaces and decimal commas': '1,5 -2 0\n0,25 4 1000',
      savetxt: '# weights 2 3\n1.500000000000000000e+00 -2.0e+00 0.0e+00\n2.5e-01 4.0e+00 1.0e+03\n',
      link: '1.5,-2,0;0.25,4,1000',
      lists: '[[1.5, -2, 0], [0.25, 4, 1000]]',
      'Python source':
        'W = np.array([\n  [3/2, -2, 0],  # first [row]\n  [np.sqrt(1/16), 4, 1000],\n], dtype=np.float32)',
      tuples: '((1.5, -2, 0), (0.25, 4, 1000))',
      'a list of tuples': '[(1.5, -2, 0), (0.25, 4, 1000)]',
      braces: '{{1.5, -2, 0}, {1/4, 4, 1000}}',
      'one list a line': '[1.5, -2, 0]\n[0.25, 4, 1000]',
      'NumPy printed': '[[ 1.5e+00 -2.0e+00  0.0e+00]\n [ 2.5e-01  4.0e+00\n   1.0e+03]]',
      'NumPy repr':
        'Out[3]: \narray([[   1.5 ,   -2.  ,   -0.  ],\n       [   0.25,    4.  , 1000.  ]], dtype=float32)',
      'NumPy scalars': '[[np.float64(1.5), np.int64(-2), 0], [0.25, 4, 1000]]',
      PyTorch:
        "tensor([[[ 1.5000, -2.0000,  0.0000],\n  [0.2500, 4.0000, 1000.0000]]], device='cuda:0', grad_fn=<MmBackward0>)",
      'a parameter':
        'Parameter containing:\ntensor([[1.5, -2., 0.],\n        [0.25, 4., 1000.]], requires_grad=True)',
      'nn.Parameter': 'torch.nn.Parameter(torch.tensor([[1.5, -2., 0.], [0.25, 4., 1000.]]))',
      TensorFlow:
        '<tf.Tensor: shape=(2, 3), dtype=float32, numpy=\narray([[1.5, -2., 0.],\n [0.25, 4., 1000.]], dtype=float32)>',
      MATLAB: 'A = [1.5 -2 1 - 1; 1/4, 4, ...\n 1000];',
      'MATLAB over lines': 'A = [1.5 -2 0\n     0.25 4 1000]',
      'MATLAB printed':
        'A =\n\n   1.0e+03 *\n\n    0.0015   -0.0020         0\n    0.00025    0.0040    1.0000\n',
      R: '     [,1] [,2] [,3]\n[1,] 1.50   -2    0\n[2,] 0.25    4 1000',
      LaTeX: '$W_Q = \\begin{bmatrix} 1.5 & -2 & 0 \\\\ \\frac{1}{4} & 4 & 10^{3} \\\\ \\end{bmatrix}$',
      'a LaTeX array':
        '\\[\\left(\\begin{array}{rr|r} 1{,}5 & -\\sqrt{4} & \\phantom{-}0 \\\\[2pt]\\hline % note\n \\tfrac14 & \\frac{8}{\\sqrt{4}} & 1 \\times 10^{3}\\end{array}\\right)\\]',
    }),
  )('%s', (_, text) => expect(pasted(text)).toEqual(CLEAN));

  it.each([
    [
      '1,0\n0,1',
      [
        [1, 0],
        [0, 1],
      ],
    ],
    [
      '1,0;1,1',
      [
        [1, 0],
        [1, 1],
      ],
    ],
    ['0,05\n1,5', [[0.05], [1.5]]],
    [
      '1,234;2,345\n3,456;4,567',
      [
        [1.234, 2.345],
        [3.456, 4.567],
      ],
    ],
    ['50%\t25%', [[0.5, 0.25]]],
    ['layer 0 head 1\n1 2', [[1, 2]]],
    [
      '1,0;\n0,1',
      [
        [1, 0],
        [0, 1],
      ],
    ],
    ['(1, 2)', [[1, 2]]],
    ['array([1., 2.,\n  3.])', [[1, 2, 3]]],
    [
      '0\t1\n0\t1',
      [
        [0, 1],
        [0, 1],
      ],
    ],
    [
      'pi 1\ne 2',
      [
        [Math.PI, 1],
        [Math.E, 2],
      ],
    ],
  ])('reads %j', (text, matrix) => expect(pasted(text)).toEqual(matrix));

  it.each([
    ['1,2,3\n4,5', /Row 2 has 2 entries, but row 1 has 3/],
    ['1\n2\t3\n4\t5', /Row 2 has 2 entries/],
    ['[[1, 2], [3, 4], [5]]', /Row 3 has 1 entry/],
    ['tensor([[1, 2, ..., 3],\n [4, 5, ..., 6]])', /Row 1 has “...”/],
    ['[[1 2]\n [3 4]\n ...\n [5 6]]', /Row 3 has “...”/],
    ['\\begin{pmatrix}1 & 2\\\\ \\vdots & \\vdots\\end{pmatrix}', /Row 2 has “...”/],
    ['1,5;2,5', /Row 1 is ambiguous/],
    ['0,43\n0,55', /Row 1 is ambiguous/],
    ['1,234\t2\n3\t4', /Row 1, column 1 is “1,234”. That is ambiguous/],
    ['1\t\t3\n4\t5\t6', /Row 1, column 2 is empty/],
    ['a,b,c\n,1,2\n,3,4', /Row 1, column 1 is empty/],
    ['5,6\n7', /Row 2 has 1 entry, but row 1 has 2/],
    ['5.5;6\n7', /Row 2 has 1 entry/],
    ['1,abc\n3,4', /Row 1, column 2 is “abc”/],
    ['l,2\n3,4', /Row 1, column 1 is “l”/],
    ['nan,nan\n3,4', /Row 1, column 1 is “nan”/],
    ['1,#DIV/0!\n3,n/a', /Row 1, column 2 is “#DIV\/0!”. That marks a value that is missing/],
    ['// Mine\n{ "version": 1, "x": [[1]], "wq": [[2]] }', /JSON is damaged/],
    ['1\t(2.5)\n3\t4', /negative/],
    ['1,2\nmore\n3,4', /Row 2 is text/],
    ['[[1, 2], [3, 4', /still open at row 2/],
    ['[[[1]], [[2]]]', /three or more axes/],
    ["[1 2; 3 4]'", /transpose/],
    ['np.array([[1, 2]]).T', /transpose/],
    ['0.5 * [1 2; 3 4]', /factor/],
    ['\\frac{1}{2}\\begin{bmatrix}1 & 2\\end{bmatrix}', /factor/],
    ['A = [1 2]\nB = [3 4]', /more than one/],
    ['1,2\n'.repeat(33), /33 × 2, and the limit here is 32 × 16/],
    ['', /no numbers/],
  ])('refuses %j', (text, message) => expect(pasted(text)).toMatch(message));

  it('names tokens by their row labels, as text', () => {
    const scene = placeText('<script>\t1\t2\n=1+1\t3\t4\n","\t5\t6', 'x').change(DEFAULT_SCENE);
    expect(scene.names.x).toEqual(['<script>', '=1+1', ',']);
  });

  it('keeps the joiners of a name, and drops those in a number', () => {
    const scene = placeText('👩\u200d🎨,1\u200d0\nمی\u200cرود,2', 'x').change(DEFAULT_SCENE);
    expect(scene.names.x).toEqual(['👩\u200d🎨', 'می\u200cرود']);
    expect(gridValues(scene.x)).toEqual([[10], [2]]);
  });

  it('takes a column as a bias', () => expect(pasted('1\n2\n3', 'bq')).toEqual([[1, 2, 3]]));

  it('reproduces Raschka’s example', () => {
    const scene = Object.entries(RASCHKA).reduce((next, [key, text]) => placeText(text, key).change(next), {
      ...DEFAULT_SCENE,
      conv: 'row',
    });
    expect(gapFromRaschka(headResults(scene))).toBeLessThan(2e-4);
  });

  it('refuses 10 MB for its size alone', async () => {
    expect((await bringText('1,2\n'.repeat(2_500_000), 'x')).refusal).toMatch(/10,000,000 characters.*1 MB/);
  });

  it('gives the same matrix in every form', () => {
    const joined = (matrix, between, end, write = String) =>
      matrix.map((row) => row.map(write).join(between)).join(end);
    const forms = [
      (matrix) => JSON.stringify(matrix, null, 2),
      (matrix) => joined(matrix, '\t', '\r\n'),
      (matrix) => joined(matrix, ',', '\n', (value) => value.toFixed(3)),
      (matrix) => joined(matrix, ';', '\n', (value) => String(value).replace('.', ',')),
      (matrix) => `[${joined(matrix, ' ', '; ')}]`,
      (matrix) => `\\begin{pmatrix}${joined(matrix, '&', '\\\\')}\\end{pmatrix}`,
    ];
    const sized = fc
      .tuple(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 2, max: 5 }))
      .chain((shape) => anyMatrix(...shape));
    fc.assert(
      fc.property(sized, (matrix) => forms.forEach((form) => expect(pasted(form(matrix))).toEqual(matrix))),
      { numRuns: 300 },
    );
  });

  it('only ever gives a rectangle of finite numbers or a message', () => {
    const piece = fc.constantFrom(
      ...'1 2 0 . , , ; - [ ] [ ] ( ) { } " & | # % ... e a tensor( \\\\ \\begin{bmatrix} \\end{bmatrix} \\frac {"version":1,"x":'.split(
        ' ',
      ),
      ...' \t\n\n',
    );
    fc.assert(
      fc.property(
        fc.oneof(
          fc.string({ unit: 'binary' }),
          fc.string({ unit: piece }),
          fc.string({ unit: piece, size: 'medium' }),
        ),
        (text) => {
          const result = pasted(text);
          if (typeof result === 'string') return result.length > 0;
          return (
            result[0].length > 0 &&
            result.every((row) => row.length === result[0].length && row.every(Number.isFinite))
          );
        },
      ),
      { numRuns: 10_000 },
    );
  });
});
