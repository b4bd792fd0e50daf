import { expect, test } from 'vitest';
import { WORKED_EXAMPLE } from '@/lib/attention/workedExample';
import { BLANK, SOLVED, codeOf, notebookWith } from './notebook';

const [blank, solved] = [BLANK, SOLVED].map(notebookWith);

test('the blank differs from the solution in the bodies of seven functions, and gives none away', () => {
  const differing = blank.cells.filter(({ source }, index) => source !== solved.cells[index].source);
  expect(differing.map(({ source }) => /^def (\w+)/.exec(source)?.[1])).toEqual([
    'query_projection',
    'glue',
    'combined_projection',
    'attention',
    'causal_attention',
    'split_heads',
    'project_output',
  ]);
  for (const { source } of differing)
    expect(source).toMatch(/^def .*\n +#.*\n +raise NotImplementedError.*$/);
  expect(JSON.stringify([blank, solved])).not.toMatch(/SOLUTION|%%/);
});

test('prose loses its comment marks, and keeps its headings', () => {
  expect(blank.cells[0]).toMatchObject({
    cell_type: 'markdown',
    source: expect.stringMatching(/^# Write attention in PyTorch\n\nWrite /),
  });
});

test('its worked example is the site’s', () => {
  const tensor = (name) =>
    JSON.parse(new RegExp(`^${name} = torch.tensor\\((.*)\\)$`, 'm').exec(codeOf(blank))[1]);
  const { x, wq, wk, wv } = WORKED_EXAMPLE;
  expect(['X', 'W_Q', 'W_K', 'W_V'].map(tensor)).toEqual([x, wq, wk, wv]);
});
