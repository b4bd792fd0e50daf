// Still pictures of an assignment and of a class's results.
import type { ReactNode } from 'react';
import { MARK_STATUSES, type MarkStatus } from '@/lib/assignment/marks';
import { WORKED_EXAMPLE } from '@/lib/attention/workedExample';
import { apply } from '@/lib/linalg/matrix';

function Card({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 100 100" className="ui" textAnchor="middle" style={{ display: 'block' }}>
      <rect
        x={0.25}
        y={0.25}
        width={99.5}
        height={99.5}
        rx={4}
        fill="var(--surface)"
        stroke="var(--rule)"
        strokeWidth={0.5}
      />
      {children}
    </svg>
  );
}

/** A line of handwriting or of print. */
function Writing({ x, y, length }: { x: number; y: number; length: number }): ReactNode {
  return <path d={`M${x} ${y}h${length}`} stroke="var(--rule)" strokeWidth={3.5} strokeLinecap="round" />;
}

/** The worked example as a question: its query is answered, and its key is still blank. */
export function AssignmentPicture(): ReactNode {
  const answers = { q: apply(WORKED_EXAMPLE.wq, WORKED_EXAMPLE.x), k: ['', ''] };
  return (
    <Card>
      <Writing x={14} y={15} length={44} />
      <Writing x={14} y={24} length={70} />
      {Object.entries(answers).map(([role, entries], row) => (
        <g key={role} transform={`translate(0 ${38 + 27 * row})`} fontSize={11}>
          <text
            x={19}
            y={13}
            fill={`var(--${role})`}
            fontSize={14}
            fontFamily="var(--serif)"
            fontStyle="italic"
            fontWeight={700}
          >
            {role}
          </text>
          {entries.map((entry, column) => (
            <g key={column} transform={`translate(${30 + 22 * column})`}>
              <rect width={19} height={19} rx={3} fill="none" stroke="var(--edge)" strokeWidth={0.75} />
              <text x={9.5} y={13.5} fill="var(--ink)">
                {entry}
              </text>
            </g>
          ))}
          {row === 0 && (
            <text x={82} y={14} fill="var(--right)" fontSize={13}>
              {MARK_STATUSES.right.sign}
            </text>
          )}
        </g>
      ))}
    </Card>
  );
}

const MARKS: readonly (readonly MarkStatus[])[] = [
  ['right', 'right', 'right'],
  ['wrong', 'followed', 'followed'],
  ['right', 'right', 'wrong'],
  ['right', 'wrong', 'followed'],
];

export function ClassPicture(): ReactNode {
  return (
    <Card>
      {MARKS.map((marks, row) => (
        <g key={row} transform={`translate(0 ${20 + 20 * row})`} fontSize={11}>
          <Writing x={13} y={0} length={row % 2 ? 16 : 22} />
          {marks.map((outcome, column) => (
            <text
              key={column}
              x={50 + 17 * column}
              y={4}
              fill={outcome === 'wrong' ? 'var(--wrong)' : 'var(--right)'}
            >
              {MARK_STATUSES[outcome].sign}
            </text>
          ))}
          {row > 0 && <path d="M10 -10h80" stroke="var(--rule)" strokeWidth={0.5} />}
        </g>
      ))}
    </Card>
  );
}
