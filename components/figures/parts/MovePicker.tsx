import type { ReactNode } from 'react';
import { Segmented } from '@/components/ui/Segmented';
import { type Matrix, matricesAgree } from '@/lib/linalg/matrix';
import { MOVES, MOVE_NAMES, type Move } from '@/lib/linalg/moves';

export function moveOptions<T extends Move>(moves: readonly T[]): { value: T; label: string }[] {
  return moves.map((value) => {
    const name = MOVE_NAMES[value] ?? value;
    return { value, label: name[0].toUpperCase() + name.slice(1) };
  });
}

interface Props {
  moves: readonly Move[];
  value: Matrix;
  onChange: (matrix: Matrix) => void;
}

/** Ready-made matrices. One shows as chosen whenever the matrix equals it, however it came to. */
export function MovePicker({ moves, value, onChange }: Props): ReactNode {
  return (
    <Segmented
      name="Ready-made maps"
      options={moveOptions(moves)}
      value={moves.find((move) => matricesAgree(MOVES[move], value))}
      onChange={(move) => onChange(MOVES[move])}
    />
  );
}
