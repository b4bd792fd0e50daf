// Every edit changes a map in a way that can be carried out on its results, so no weight is ever touched.
import * as tf from '@tensorflow/tfjs-core';
import type QuickLRU from 'quick-lru';
import type { Role } from '@/lib/attention/head';
import { type Grid, asRow, joinColumns, sliceColumns } from '@/lib/linalg/grid';
import type { Matrix } from '@/lib/linalg/matrix';
import { splitColumns, toGrid, toTensor, withTensors } from '@/lib/tensorflow/tensors';
import type { ModelConfig } from '../config';
import { type Edit, headsOf, touches, writeEdit } from '../edits';
import { byRole, fusedSpan, headSpan, widthOf } from '../heads';
import { blockModules } from '../weights/layout';
import type { Activations, Hooks, ModelWeights, Rows } from './pass';
import { type PlaneBasis, planeOf } from './plane';

export type Biases = Record<Role, Float32Array>;

/** An edit at one of its layers. */
export interface LayerEdit {
  layer: number;
  edit: Edit;
  /** For a map of the plane: the plane of each of the edit's heads. */
  planes?: PlaneBasis[];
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
    for (const edit of edits.filter((each) => touches(each, layer))) {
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

/** What one layer's edits make of its maps' results, which hold `biases`. */
export function applyEdits(
  qkv: Activations['qkv'],
  biases: Biases,
  edits: readonly LayerEdit[],
  config: ModelConfig,
): Activations['qkv'] {
  const byHead = (rows: Rows): Rows[] => splitColumns(rows, config.headWidth);
  const inputs = byHead(qkv.x);
  const parts = byRole((role) => {
    const ofBias = byHead(toTensor(asRow(biases[role])));
    return byHead(qkv[role]).map((rows, index): HeadPart => ({ rows, bias: ofBias[index] }));
  });

  for (const { edit, planes = [] } of edits) {
    headsOf(edit, config).forEach((head, order) => {
      const indexIn = (role: Role): number => headSpan(config, role, head).start / config.headWidth;
      const role = 'role' in edit ? edit.role : 'q';
      const index = indexIn(role);
      const { rows, bias } = parts[role][index];
      switch (edit.kind) {
        case 'identity':
          parts[role][index] = { rows: tf.add(inputs[index], bias), bias };
          break;
        case 'scale':
          parts[role][index] = { rows: tf.add(tf.mul(tf.sub(rows, bias), edit.factor), bias), bias };
          break;
        case 'nobias':
          parts[role][index] = { rows: tf.sub(rows, bias), bias: tf.zerosLike(bias) };
          break;
        case 'swap':
          parts.q[index] = parts.k[indexIn('k')];
          parts.k[indexIn('k')] = { rows, bias };
          break;
        case 'plane':
          parts.q[index] = {
            rows: movedInPlane(rows, planes[order], edit.matrix),
            bias: movedInPlane(bias, planes[order], edit.matrix),
          };
      }
    });
  }
  return {
    x: qkv.x,
    ...byRole((role) =>
      tf.concat(
        parts[role].map(({ rows }) => rows),
        1,
      ),
    ),
  };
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

/** A layer's biases of Q, K and V: zeros, in a model that has none. */
export function biasesOf({ config, vector }: ModelWeights, layer: number): Biases {
  if (!config.bias.qkv) return byRole((role) => new Float32Array(widthOf(config, role)));
  const parts = blockModules(config, layer).qkv.map(({ name }) =>
    vector(`${name}.bias`).dataSync<'float32'>(),
  );
  return byRole((role) => sliceColumns(joinColumns(parts.map(asRow)), fusedSpan(config, role)).data);
}

export function editingHooks(edits: readonly LayerEdit[], model: ModelWeights): Hooks {
  return {
    qkv(qkv, layer) {
      const here = edits.filter((edit) => edit.layer === layer);
      if (here.length > 0) return applyEdits(qkv, biasesOf(model, layer), here, model.config);
    },
  };
}
