import type { Target } from '@/lib/paste/target';
import { MAX_WIDTH, type MatrixKey, isTokenKey, maxRowsOf, titleOf } from '../scene';

export function targetOf(key: MatrixKey): Target {
  return { title: titleOf(key), rows: maxRowsOf(key), columns: MAX_WIDTH, hasNames: isTokenKey(key) };
}
