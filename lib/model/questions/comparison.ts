import { rowsOf, sliceColumns, toMatrix } from '@/lib/linalg/grid';
import { dot, norm } from '@/lib/linalg/matrix';
import { textsToStudy } from '../edits';
import { headSpan } from '../heads';
import { type Provenance, provenanceOf } from '../provenance';
import type { AskEngine } from './computed';
import { unlessLast } from './position';
import { type Numbers, type Subject, labelsOf } from './subject';
import { tellingWord } from './tellingWord';

export interface WordComparison {
  /** The tokens that both sentences have. */
  shared: readonly { id: number; label: string }[];
  /** Missing if there are none. */
  chosen?: {
    id: number;
    /** `queries` has the head's part of the query, a row for each layer. */
    sentences: readonly { labels: readonly string[]; position: number; queries: readonly Numbers[] }[];
    /** At each layer, the cosine between the two whole queries. */
    similarity: readonly number[];
  };
}

/** One token's query in two sentences, up to `layer`. If they do not share the token `word`, `tellingWord` chooses. */
export async function comparison(
  { texts, layer, head, word, precision, edits = [] }: Subject & { word?: number },
  ask: AskEngine,
): Promise<Provenance & WordComparison> {
  const start = await ask('run', { texts, layer: 0, head: 0, precision });
  const both = start.sentences.map(({ tokens }) => tokens);
  const inBoth = both[0].filter(({ id }) => both[1].some((token) => token.id === id));
  const shared = [...new Map(inBoth.map(({ id, label }) => [id, { id, label }])).values()];
  const id = shared.find((token) => token.id === word)?.id ?? tellingWord(both[0], both[1]);
  if (id === undefined) return { ...provenanceOf(start), shared };

  const found = [];
  for (const [index, tokens] of both.entries()) {
    const position = tokens.findLastIndex((token) => token.id === id);
    const request = { texts: textsToStudy(texts, index, edits), layer, precision, edits };
    const answer = await ask('queries', { ...request, position: unlessLast(position, tokens) });
    found.push({ ...answer, labels: labelsOf(tokens), position });
  }
  const [first, second] = found.map(({ queries }) => toMatrix(queries));
  const similarity = first.map((query, at) => dot(query, second[at]) / (norm(query) * norm(second[at])));
  const sentences = found.map(({ labels, position, queries, model }) => ({
    labels,
    position,
    queries: rowsOf(sliceColumns(queries, headSpan(model.config, 'q', head))),
  }));
  const origins = [...new Set(found.flatMap((each) => each.origins))];
  return { ...provenanceOf(start), origins, shared, chosen: { id, sentences, similarity } };
}
