import type { ReactNode } from 'react';
import styles from './DataTable.module.css';

type Cells = readonly ReactNode[];

interface Props {
  name?: string;
  /** The first heading stands over the rows' own, and may be left empty. */
  headings: Cells;
  /** Each row begins with its heading. */
  rows: readonly Cells[];
  /** A last row, which stays in view while the table scrolls. */
  total?: Cells;
}

function TableRow({ cells: [heading, ...cells] }: { cells: Cells }): ReactNode {
  return (
    <tr>
      <th scope="row">{heading}</th>
      {cells.map((cell, at) => (
        <td key={at}>{cell}</td>
      ))}
    </tr>
  );
}

/** A plain table of figures, with no shading. */
export function DataTable({ name, headings, rows, total }: Props): ReactNode {
  return (
    <table aria-label={name} className={styles.table}>
      <thead>
        <tr>
          {headings.map((heading, at) =>
            heading ? (
              <th key={at} scope="col">
                {heading}
              </th>
            ) : (
              <td key={at} />
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, at) => (
          <TableRow key={at} cells={cells} />
        ))}
      </tbody>
      {total && (
        <tfoot>
          <TableRow cells={total} />
        </tfoot>
      )}
    </table>
  );
}
