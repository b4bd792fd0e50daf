// Cuts a model into its pieces, and says which of them each part of a run needs.
import { range } from '@/lib/linalg/matrix';
import type { ModelConfig } from '../config';
import type { Precision } from '../provenance';
import { MODULES, type Module, blockModules, normModule } from './layout';
import type { Piece, RowAddress, StoredTensor } from './pieces';

/** A model.safetensors on the hub. */
export interface Published {
  name: string;
  bytes: number;
  sha256: string;
}

/** How a model's published file is checked, and how it is cut into pieces. */
export interface Packing {
  file: Omit<Published, 'name'>;
  /** Other models that a reader may pick from disk. They differ only in their number of layers. */
  relatives?: readonly Omit<Published, 'sha256'>[];
  /** Starts the name of every piece, so that one folder and one cache hold several models. */
  prefix: string;
  type: StoredTensor['type'];
  tokensAPiece: number;
  /** Columns of the token table that would lose too much in 8 bits. */
  kept: readonly number[];
  checksums: Record<string, string>;
  /** The tokens whose exact embeddings are in the starter set. */
  starter?: { exampleTokens: readonly number[]; lowTokens: number };
}

const ROWS_A_PIECE = 64;

function locate(pieces: Piece[], index: number): RowAddress {
  const size = pieces[0].rows?.length ?? 1;
  return { piece: pieces[Math.floor(index / size)], row: index % size };
}

export class Inventory {
  readonly tokens: Piece[];
  readonly lightTokens: Piece[];
  readonly positions: Piece[];
  /** The example sentences' tokens are gathered, so that a first visit fetches one small file for them. */
  readonly examples: Piece[];
  readonly published: Published;
  private lastNorm: Piece[];

  constructor(
    readonly config: ModelConfig,
    readonly packing: Packing,
  ) {
    const { tokenTable, positionTable, finalNorm } = MODULES[config.architecture];
    const { file, tokensAPiece, starter } = packing;
    this.published = { name: config.repository, ...file };
    const ids = range(config.vocabulary);
    const ofTable = {
      tensor: `${tokenTable}.weight`,
      stored: this.stored([config.vocabulary, config.width], true),
    };
    this.tokens = this.cut(tokenTable, ofTable, ids, tokensAPiece);
    this.examples = this.cut('examples', ofTable, starter?.exampleTokens ?? [], tokensAPiece);
    this.lightTokens = this.cut(`light.${tokenTable}`, ofTable, ids, ROWS_A_PIECE).map((piece, index) => ({
      ...piece,
      isLight: true,
      exact: tokensAPiece === ROWS_A_PIECE ? this.tokens[index] : undefined,
    }));
    const ofPositions = {
      tensor: `${positionTable}.weight`,
      stored: this.stored([config.positions, config.width]),
    };
    this.positions = positionTable
      ? this.cut(positionTable, ofPositions, range(config.positions), ROWS_A_PIECE)
      : [];
    this.lastNorm = this.piecesOf([normModule(config, finalNorm)], 'exact');
  }

  /** What a block needs to give Q, K and V. */
  projection(layer: number, precision: Precision = 'exact'): Piece[] {
    const { norm, qkv } = blockModules(this.config, layer);
    return this.piecesOf([norm, ...qkv], precision);
  }

  layer(layer: number, precision: Precision): Piece[] {
    const { norm, qkv, output, mlp } = blockModules(this.config, layer);
    return this.piecesOf([norm, ...qkv, output, ...mlp], precision);
  }

  /** What turns the last hidden state into logits. */
  end(precision: Precision): Piece[] {
    return [...(precision === 'light' ? this.lightTokens : this.tokens), ...this.lastNorm];
  }

  whole(precision: Precision, layers = this.config.layers): Piece[] {
    return [...this.end(precision), ...this.positions, ...this.blocks(precision, layers)];
  }

  /** What `npm run weights` adds to a site. With a starter set, the site has the rest already. */
  copy(precision: Precision): Piece[] {
    if (!this.packing.starter) return this.whole(precision);
    return [...(precision === 'light' ? [] : [...this.tokens, ...this.positions]), ...this.blocks(precision)];
  }

  /** Written last into a site's copy, to say that all of it is there. */
  manifest(precision: Precision): string {
    return this.packing.prefix + (precision === 'light' ? 'light.json' : 'manifest.json');
  }

  starter(): Piece[] {
    const { starter, tokensAPiece } = this.packing;
    if (!starter) return [];
    const common = this.tokens.slice(0, starter.lowTokens / tokensAPiece);
    return [...this.projection(0), ...this.lastNorm, ...this.positions, ...this.examples, ...common];
  }

  locateToken(id: number): RowAddress {
    const example = this.packing.starter?.exampleTokens.indexOf(id) ?? -1;
    return example < 0 ? locate(this.tokens, id) : locate(this.examples, example);
  }

  locateLightToken(id: number): RowAddress {
    return locate(this.lightTokens, id);
  }

  locatePosition(position: number): RowAddress {
    return locate(this.positions, position);
  }

  private blocks(precision: Precision, layers = this.config.layers): Piece[] {
    return range(layers).flatMap((layer) => this.layer(layer, precision));
  }

  /** Only matrices are rounded. Both precisions share the biases and norms. */
  private piecesOf(modules: readonly Module[], precision: Precision): Piece[] {
    const pieceOf = (tensor: string, shape: readonly number[]): Piece => {
      const source = { tensor, stored: this.stored(shape) };
      const exact = this.piece(tensor, source);
      const isLight = precision === 'light' && shape.length === 2;
      return isLight ? { ...this.piece(`light.${tensor}`, source), isLight, exact } : exact;
    };
    return modules.flatMap(({ name, shape, bias }) => [
      pieceOf(`${name}.weight`, shape),
      ...(bias > 0 ? [pieceOf(`${name}.bias`, [bias])] : []),
    ]);
  }

  private stored(shape: readonly number[], isTable = false): StoredTensor {
    const { type, kept } = this.packing;
    return { shape, type, isOutByIn: isTable || !this.config.isFused, kept: isTable ? kept : [] };
  }

  private piece(stem: string, source: Pick<Piece, 'tensor' | 'stored' | 'rows'>): Piece {
    const name = this.packing.prefix + stem;
    return { name, ...source, checksum: this.packing.checksums[name] };
  }

  private cut(
    stem: string,
    source: Pick<Piece, 'tensor' | 'stored'>,
    rows: readonly number[],
    size: number,
  ): Piece[] {
    return range(Math.ceil(rows.length / size)).map((index) =>
      this.piece(`${stem}-${index}`, { ...source, rows: rows.slice(index * size, (index + 1) * size) }),
    );
  }
}
