// Every edit changes a map in a way that can be carried out on its results, so no weight is ever touched.
import * as tf from '@tensorflow/tfjs-core';
import type QuickLRU from 'quick-lru';
import type { Role } from '@/lib/attention/head';
import { type Grid, asRow, joinColumns, sliceColumns } from '@/lib/linalg/grid';
import type { Matrix } from '@/lib/linalg/matrix';
import { splitColumns, takeColumns, toGrid, toTensor, withTensors } from '@/lib/tensorflow/tensors';
import type { ModelConfig } from '../config';
import { type Edit, cutsFirst, headsOf, touches, writeEdit } from '../edits';
import { byRole, fusedSpan, headSpan, widthOf } from '../heads';
import { type UpdateVectors, vectorsOf } from '../updates';
import { blockModules } from '../weights/layout';
import { cutsIn, cuttingHooks } from './cuts';
import type { Activations, Hooks, ModelWeights, Rows } from './pass';
import { type PlaneBasis, planeOf } from './plane';

export type Biases = Record<Role, Float32Array>;

/** An update's a as a column, and its b as a row. */
export type UpdateTensors = Record<'a' | 'b', Rows>;

export function updateTensors({ a, b }: UpdateVectors): UpdateTensors {
  return { a: tf.tensor2d([...a], [a.length, 1]), b: tf.tensor2d([...b], [1, b.length]) };
}

/** An edit at one of its layers. */
export interface LayerEdit {
  layer: number;
  edit: Edit;
  /** For a map of the plane: the plane of each of the edit's heads. */
  planes?: PlaneBasis[];
  /** For an update that is being trained: the tensors that stand for its vectors, so that they get a gradient. */
  tensors?: UpdateTensors;
  /** Tells it from any edit that has another effect. */
  name: string;
}

/** The sentence that gives a map of the plane its plane. */
export interface PlaneSource {
  name: string;
  /** Its queries and keys at a layer, under the edits so far. */
  look: (layer: number, earlier: readonly LayerEdit[]) => Promise<Record<'q' | 'k', Grid>>;
  /** Planes that were found before, so that a drag does not find its plane again at every move. */
  known?: QuickLRU<string, PlaneBasis[]>;
}

export function nameOfEdits(edits: readonly LayerEdit[], lastLayer: number): string {
  return edits.flatMap(({ layer, name }) => (layer <= lastLayer ? name : [])).join(' ');
}

/** Spells the edits out for these layers, in the order in which they act. With no sentence there is no plane to change. */
export async function layerEdits(
  edits: readonly Edit[],
  layers: readonly number[],
  config: ModelConfig,
  source: PlaneSource | undefined,
): Promise<LayerEdit[]> {
  const found: LayerEdit[] = [];
  for (const layer of layers) {
    for (const edit of cutsFirst(edits).filter((each) => touches(each, layer))) {
      const name = writeEdit({ ...edit, layer });
      if (edit.kind !== 'plane') found.push({ layer, edit, name });
      else if (source) {
        const key = [nameOfEdits(found, layer), layer, edit.head, source.name].join('|');
        let planes = source.known?.get(key);
        if (!planes) {
          const { q, k } = await source.look(layer, found);
          const ofHead = (grid: Grid, role: Role, head: number): Grid =>
            sliceColumns(grid, headSpan(config, role, head));
          planes = headsOf(edit, config).map((head) => planeOf(ofHead(q, 'q', head), ofHead(k, 'k', head)));
          source.known?.set(key, planes);
        }
        found.push({ layer, edit, planes, name: `${name}@${source.name}` });
      }
    }
  }
  return found;
}

/** One head's columns of a map's results, and of the bias that is in them. */
interface HeadPart {
  rows: Rows;
  bias: Rows;
}

/** A query drawn at p = q P_q moves to p M, so the query itself gains q P_q (M − I) P_kᵀ. */
function movedInPlane(q: Rows, { ofQueries, ofKeys }: PlaneBasis, matrix: Matrix): Rows {
  const move = tf.sub(tf.tensor2d(matrix.map((row) => [...row])), tf.eye(2));
  const back = tf.matMul(move, tf.transpose(tf.tensor2d(ofKeys.to2DArray())));
  return tf.add(q, tf.matMul(tf.matMul(q, tf.tensor2d(ofQueries.to2DArray())), back));
}

/** (x · a) b, cut into heads. */
function gainsOf(x: Rows, { a, b }: UpdateTensors, { headWidth }: ModelConfig): Rows[] {
  return splitColumns(tf.mul<Rows>(tf.matMul(x, a), b), headWidth);
}

/** What one layer's edits make of its maps' results, which hold `biases`. Cuts are left to cuts.ts. */
export function applyEdits(
  qkv: Activations['qkv'],
  biases: Biases,
  edits: readonly LayerEdit[],
  config: ModelConfig,
): Activations['qkv'] {
  const changed = byRole(() => new Map<number, HeadPart>());
  const columnsOf = (rows: Rows, role: Role, head: number): Rows =>
    takeColumns(rows, headSpan(config, role, head));
  const partOf = (role: Role, head: number): HeadPart =>
    changed[role].get(headSpan(config, role, head).start) ?? {
      rows: columnsOf(qkv[role], role, head),
      bias: toTensor(sliceColumns(asRow(biases[role]), headSpan(config, role, head))),
    };
  const replace = (role: Role, head: number, part: HeadPart): void =>
    void changed[role].set(headSpan(config, role, head).start, part);

  for (const { edit, planes = [], tensors } of edits) {
    const gains =
      edit.kind === 'update' ? gainsOf(qkv.x, tensors ?? updateTensors(vectorsOf(edit)), config) : [];
    headsOf(edit, config).forEach((head, order) => {
      const role = 'role' in edit ? edit.role : 'q';
      const { rows, bias } = partOf(role, head);
      switch (edit.kind) {
        case 'identity':
          return replace(role, head, { rows: tf.add(columnsOf(qkv.x, role, head), bias), bias });
        case 'scale':
          return replace(role, head, { rows: tf.add(tf.mul(tf.sub(rows, bias), edit.factor), bias), bias });
        case 'update':
          return replace(role, head, { rows: tf.add(rows, gains[order]), bias });
        case 'nobias':
          return replace(role, head, { rows: tf.sub(rows, bias), bias: tf.zerosLike(bias) });
        case 'swap':
          replace('q', head, partOf('k', head));
          return replace('k', head, { rows, bias });
        case 'plane': {
          const move = (q: Rows): Rows => movedInPlane(q, planes[order], edit.matrix);
          return replace('q', head, { rows: move(rows), bias: move(bias) });
        }
      }
    });
  }

  function reassembled(role: Role): Rows {
    if (changed[role].size === 0) return qkv[role];
    const parts = splitColumns(qkv[role], config.headWidth);
    return tf.concat(
      parts.map((part, index) => changed[role].get(index * config.headWidth)?.rows ?? part),
      1,
    );
  }
  return { x: qkv.x, ...byRole(reassembled) };
}

/** The same, for plain arrays. */
export function editedGrids(
  qkv: Record<Role | 'x', Grid>,
  biases: Biases,
  edits: readonly LayerEdit[],
  config: ModelConfig,
): Record<Role, Grid> {
  return withTensors(() => {
    const tensors = { x: toTensor(qkv.x), ...byRole((role) => toTensor(qkv[role])) };
    const edited = applyEdits(tensors, biases, edits, config);
    return byRole((role) => toGrid(edited[role]));
  });
}

export function noBiases(config: ModelConfig): Biases {
  return byRole((role) => new Float32Array(widthOf(config, role)));
}

/** A layer's biases of Q, K and V: zeros, in a model that has none. */
export function biasesOf({ config, vector }: ModelWeights, layer: number): Biases {
  if (!config.bias.qkv) return noBiases(config);
  const parts = blockModules(config, layer).qkv.map(({ name }) =>
    vector(`${name}.bias`).dataSync<'float32'>(),
  );
  return byRole((role) => sliceColumns(joinColumns(parts.map(asRow)), fusedSpan(config, role)).data);
}

/** The pass must not start or stop at a layer that `isWithinCut`. */
export function editingHooks(edits: readonly LayerEdit[], model: ModelWeights): Hooks {
  const { config } = model;
  const editsAt = (layer: number): LayerEdit[] => edits.filter((edit) => edit.layer === layer);
  const cutting = cuttingHooks(cutsIn(edits), model, (results, layer) =>
    applyEdits(results, noBiases(config), editsAt(layer), config),
  );
  return {
    ...cutting,
    qkv(qkv, layer) {
      const here = editsAt(layer);
      if (here.length > 0) return cutting.qkv?.(applyEdits(qkv, biasesOf(model, layer), here, config), layer);
    },
  };
}
