// Works out which pieces a request needs, and sees them loaded or says what stands in the way.
import { range } from '@/lib/linalg/matrix';
import type { Job } from '../job';
import { ModelError } from '../problem';
import {
  type Download,
  type DownloadOffer,
  PRECISIONS,
  type Precision,
  type Provenance,
  type Token,
} from '../provenance';
import type { Inventory } from './inventory';
import type { LoadedParameters } from './parameters';
import { type Piece, totalBytes } from './pieces';
import type { Weights } from './source';

interface Need {
  sentences: readonly Token[][];
  /** The layer whose projection is the last thing needed, or the number of layers for the logits. */
  last: number;
  precision: Precision;
}

interface Order {
  /** The piece that holds each token's row. */
  rows: Map<Token, Piece>;
  pieces: Piece[];
}

export class Provision {
  constructor(
    private inventory: Inventory,
    private weights: Weights,
    private parameters: LoadedParameters,
  ) {}

  async supply(need: Need, job: Job): Promise<Provenance> {
    const { model } = this.weights;
    const order = await this.order(need);
    const origins = await this.parameters.load(order.pieces, job).catch(async (error: unknown) => {
      const isQuestion = error instanceof ModelError && error.problem.kind === 'consent';
      throw isQuestion
        ? new ModelError({ ...error.problem, offers: await this.offers(need) })
        : this.namingWords(error, order.rows);
    });
    if (need.precision === 'light') return { model, origins, precision: 'light' };

    const inLightRows = [...order.rows].filter(([, { isLight }]) => isLight).map(([token]) => token);
    const tokens = [...new Map(inLightRows.map((token) => [token.id, token])).values()];
    if (tokens.length === 0) return { model, origins, precision: 'exact' };
    const exactRows = this.parameters.lacking(tokens.map(({ id }) => this.inventory.locateToken(id).piece));
    const download = await this.weights.quote(exactRows);
    return { model, origins, precision: 'light', rounded: { tokens, download } };
  }

  /** Loads these tokens' exact rows. */
  async supplyRows(tokens: readonly Token[], job: Job): Promise<Provenance> {
    const origins = await this.parameters.load(
      tokens.map(({ id }) => this.inventory.locateToken(id).piece),
      job,
    );
    return { model: this.weights.model, origins, precision: 'exact' };
  }

  private async order({ sentences, last, precision }: Need): Promise<Order> {
    const tokens = sentences.flat();
    const { inventory } = this;
    const longest =
      inventory.positions.length > 0 ? Math.max(0, ...sentences.map(({ length }) => length)) : 0;
    const rest = [
      ...range(longest).map((position) => inventory.locatePosition(position).piece),
      ...range(tokens.length > 0 ? last : 0).flatMap((layer) => inventory.layer(layer, precision)),
      ...(last < this.weights.model.config.layers
        ? inventory.projection(last, precision)
        : inventory.end(precision)),
    ];
    const rounded = precision === 'light' ? tokens : await this.worthRounding(tokens, rest);
    const rows = new Map(tokens.map((token) => [token, this.inventory.locateToken(token.id).piece]));
    for (const token of rounded) rows.set(token, inventory.locateLightToken(token.id).piece);
    return { rows, pieces: [...rows.values(), ...rest] };
  }

  /** The tokens whose exact rows are all that the hub would be asked for. Their 8-bit rows spare the question. */
  private async worthRounding(tokens: Token[], rest: Piece[]): Promise<Token[]> {
    if (!this.inventory.config.hasStarterSet) return [];
    const quote = (pieces: Piece[]): Promise<Download> => this.weights.quote(this.parameters.lacking(pieces));
    const far = new Set(
      (await quote(tokens.map(({ id }) => this.inventory.locateToken(id).piece))).hub?.pieces,
    );
    if (far.size === 0 || (await quote(rest)).hub) return [];
    return tokens.filter(({ id }) => far.has(this.inventory.locateToken(id).piece.name));
  }

  private offers(need: Need): Promise<DownloadOffer[]> {
    return Promise.all(
      PRECISIONS.map(async (precision) => {
        const { pieces } = await this.order({ ...need, precision });
        const lacking = this.parameters.lacking(pieces);
        const download = await this.weights.quote(lacking);
        const fetched = new Set(download.pieces);
        return {
          precision,
          ...download,
          keptBytes: totalBytes(lacking.filter(({ name }) => fetched.has(name))),
        };
      }),
    );
  }

  /** Sources know pieces, but the reader knows words. */
  private namingWords(error: unknown, rows: Order['rows']): unknown {
    if (!(error instanceof ModelError)) return error;
    const lacking = [...rows].filter(([, piece]) => !this.parameters.has(piece));
    return new ModelError({ ...error.problem, tokens: [...new Set(lacking.map(([{ label }]) => label))] });
  }
}
