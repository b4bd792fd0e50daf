// Turns one Python file, cut into cells at its `# %%` lines, into the notebook and its solution.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Cell {
  id: string;
  cell_type: 'code' | 'markdown';
  metadata: object;
  source: string;
  execution_count?: null;
  outputs?: [];
}

export interface Notebook {
  nbformat: number;
  nbformat_minor: number;
  metadata: object;
  cells: Cell[];
}

/** Gives the lines that go in a blank, from its solution. Steps count from 1. */
export type Filling = (solution: string, step: number) => string;

export const SOLVED: Filling = (solution) => solution;
export const BLANK: Filling = (_, step) =>
  `    # Your code goes here, in place of the next line.\n    raise NotImplementedError("Step ${step} is still blank.")\n`;

const SOLUTION = /^ *# BEGIN SOLUTION\n([^]*?)^ *# END SOLUTION\n/gm;
/** As Colab says it, and as Jupyter does. */
const FOLDED = { cellView: 'form', jupyter: { source_hidden: true } };

function cellOf(text: string, index: number): Cell {
  const [kind, ...lines] = text.trimEnd().split('\n');
  const [id, source] = [`cell-${index + 1}`, lines.join('\n').trimStart()];
  if (kind === ' [markdown]')
    return { id, cell_type: 'markdown', metadata: {}, source: source.replace(/^# ?/gm, '') };
  const metadata = kind === ' folded' ? FOLDED : {};
  return { id, cell_type: 'code', metadata, source, execution_count: null, outputs: [] };
}

export function notebookWith(fill: Filling): Notebook {
  const source = readFileSync(join(process.cwd(), 'content', 'notebook', 'build_the_projection.py'), 'utf8');
  let step = 0;
  const filled = source.replace(SOLUTION, (_, solution: string) => fill(solution, ++step));
  return {
    nbformat: 4,
    nbformat_minor: 5,
    metadata: {
      kernelspec: { name: 'python3', display_name: 'Python 3', language: 'python' },
      language_info: { name: 'python' },
    },
    cells: filled.split(/^# %%/m).slice(1).map(cellOf),
  };
}

export function codeOf({ cells }: Notebook): string {
  return cells.flatMap(({ cell_type, source }) => (cell_type === 'code' ? source : [])).join('\n\n');
}
