import * as tf from '@tensorflow/tfjs-core';
import { ROLES } from '@/lib/attention/head';
import { type Grid, asRow, joinColumns, sampled, sliceColumns } from '@/lib/linalg/grid';
import { release } from '@/lib/site/release';
import { toGrid, withTensors } from '@/lib/tensorflow/tensors';
import { Engine, type Study } from '../engine';
import { biasesOf, editedGrids, noBiases } from '../forward/editing';
import { byRole, fusedSpan } from '../heads';
import type { Job } from '../job';
import type { Provenance } from '../provenance';

export interface MatricesRequest extends Study {
  layer: number;
  /** Keeps only every `stride`th row and column, for a small picture. */
  stride?: number;
}

/** A layer's three maps side by side, stored (in, out), as its edits leave them. */
export interface Matrices extends Provenance {
  request: MatricesRequest;
  weight: Grid;
  bias: Float32Array;
}

export async function matrices(request: MatricesRequest, engine: Engine, job: Job): Promise<Matrices> {
  const { layer, precision = 'exact', stride = 1 } = request;
  const { provenance, runner, edits } = await engine.prepare(request, layer, job);
  const { config } = runner.model;
  let weight = engine.parameters.fusedMaps(layer, precision);
  let biases = biasesOf(runner.model, layer);

  const here = edits.filter((edit) => edit.layer === layer);
  if (here.length > 0) {
    // A matrix's rows are its results for the basis vectors, with no bias. A bias is the result for the zero vector.
    const maps = byRole((role) => sliceColumns(weight, fusedSpan(config, role)));
    const basis = withTensors(() => toGrid(tf.eye(config.width)));
    const edited = editedGrids({ x: basis, ...maps }, noBiases(config), here, config);
    const unedited = weight;
    weight = joinColumns(ROLES.map((role) => edited[role]));
    [unedited, basis, ...ROLES.flatMap((role) => [maps[role], edited[role]])].forEach(({ data }) =>
      release(data),
    );
    const atZero = { x: asRow(new Float32Array(config.width)), ...byRole((role) => asRow(biases[role])) };
    const editedBiases = editedGrids(atZero, biases, here, config);
    biases = byRole((role) => editedBiases[role].data);
  }
  const bias = joinColumns(ROLES.map((role) => asRow(biases[role]))).data;
  return { request, ...provenance, weight: stride > 1 ? sampled(weight, stride) : weight, bias };
}
