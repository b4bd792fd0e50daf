import type { Role } from '@/lib/attention/head';
import { type Grid, sampled, sliceColumns } from '@/lib/linalg/grid';
import { byRole, fusedSpan } from '../heads';
import type { Matrices } from '../questions/matrices';

/** W_Q, W_K and W_V apart, with every `stride`th row and column. Matrices that are a sample already stay as they are. */
export function separateMaps({ weight, model, request }: Matrices, stride = 1): Record<Role, Grid> {
  const step = request.stride ?? stride;
  const fused = request.stride || stride === 1 ? weight : sampled(weight, stride);
  return byRole((role) => {
    const { start, length } = fusedSpan(model.config, role);
    return sliceColumns(fused, { start: start / step, length: length / step });
  });
}
