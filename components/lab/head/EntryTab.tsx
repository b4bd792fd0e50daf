import type { ReactNode } from 'react';
import { DotProduct } from '@/components/model/DotProduct';
import { type EntryProps, useEntryWorking } from '@/components/model/projection/EntryDetail';
import { Letter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { WholeField } from '@/components/ui/WholeField';
import { Row } from '@/components/ui/layout';
import { ROLES } from '@/lib/attention/head';
import { fusedSpan } from '@/lib/model/heads';
import styles from '../heads.module.css';
import { formatNumber } from '@/lib/numbers/format';
import { PositionChoice } from '../PositionChoice';
import { look } from '../state';
import type { Lab } from '../useLab';
import { HeadRun } from './HeadAnswer';

const ROLE_OPTIONS = ROLES.map((role) => ({
  value: role,
  label: <Letter tone={role}>{role.toUpperCase()}</Letter>,
}));

function Trace({ batch, weights, entry }: EntryProps): ReactNode {
  const { input, weight, bias, total, value, ofCut, symbol } = useEntryWorking(batch, weights, entry);
  const cut = ofCut ? ` Your cut then changes it by ${ofCut}.` : '';
  return (
    <>
      <Readout
        name="Products plus bias"
        tone={entry.role}
        label={
          <>
            {symbol} ={bias && ` ${bias.addition} =`}
          </>
        }
        working={`${input.grid.columns} products, ${bias ? 'then the' : 'and no'} bias.${cut} The model’s own answer is ${formatNumber(value, 4)}.`}
      >
        {formatNumber(total, 4)}
      </Readout>
      <DotProduct a={input} b={weight} bias={bias?.value} />
    </>
  );
}

/** One number of Q, K or V, traced to its products. */
export default function EntryTab({ lab }: { lab: Lab }): ReactNode {
  const { batch, weights, entry, chooseEntry } = lab.projection;
  const columns = fusedSpan(lab.config, entry.role);
  return (
    <HeadRun lab={lab} withWeights>
      {({ tokens }) =>
        batch &&
        weights && (
          <>
            <Row start>
              <Segmented
                name="Matrix"
                options={ROLE_OPTIONS}
                value={entry.role}
                onChange={(role) => look({ role })}
              />
              <PositionChoice
                name="Token"
                labels={tokens.map(({ label }) => label)}
                value={batch.rows[entry.row].position}
                onChange={(query) => look({ query })}
              />
              <WholeField
                name="Column"
                max={columns.length - 1}
                value={entry.column}
                onChange={(column) => chooseEntry({ ...entry, column })}
              />
            </Row>
            <Trace {...{ batch, weights, entry }} />
            <p className={styles.key}>
              In the 2×2 example an entry was two products. Here it is {lab.config.width}
              {!lab.config.isFused ? (
                '.'
              ) : (
                <>
                  {' '}
                  and a bias, from column {columns.start + entry.column} of <code>c_attn</code>.
                </>
              )}
              {lab.config.rotaryBase && entry.role !== 'v' && ' This is the entry before rotation.'}
            </p>
          </>
        )
      }
    </HeadRun>
  );
}
