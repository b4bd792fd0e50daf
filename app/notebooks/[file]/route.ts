import { basename } from 'node:path';
import { NOTEBOOKS } from '@/content/notebook/addresses';
import { BLANK, SOLVED, notebookWith } from '@/content/notebook/notebook';

interface Params {
  file: string;
}

export const dynamic = 'force-static';

export function generateStaticParams(): Params[] {
  return Object.values(NOTEBOOKS).map((path) => ({ file: basename(path) }));
}

export async function GET(_: Request, { params }: { params: Promise<Params> }): Promise<Response> {
  const isSolution = (await params).file === basename(NOTEBOOKS.solution);
  return new Response(`${JSON.stringify(notebookWith(isSolution ? SOLVED : BLANK), null, 1)}\n`, {
    headers: { 'Content-Type': 'application/x-ipynb+json' },
  });
}
