import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Letter } from '@/components/ui/Letter';
import { Spoken } from '@/components/ui/Output';
import { ROLES, ROLE_NAMES, type Role } from '@/lib/attention/head';
import { columnCount, formatShape } from '@/lib/numbers/entry';
import { rowsInWords } from '@/lib/numbers/format';
import { type ResultCell, headWorking } from '@/lib/scene/arithmetic';
import { dimensionOf } from '@/lib/scene/edits';
import { type WorkedHead, resultOf } from '@/lib/scene/exactResults';
import {
  type MatrixKey,
  type Scene,
  matrixAt,
  roleLabels,
  sourceOf,
  tokenCount,
  usedKeys,
} from '@/lib/scene/scene';
import { counted } from '@/lib/site/words';
import { ConventionToggle } from '../ConventionToggle';
import { GridEditor } from '../GridEditor';
import { Messages, Misfits } from '../Messages';
import { Arithmetic, Plate } from '../Plate';
import { Result } from '../Result';
import { Station, Stations } from '../Stations';
import stationStyles from '../Stations.module.css';
import { GridLetter, MapLetters } from '../letters';
import styles from '../playground.module.css';
import { Sizes } from './Sizes';
import { InputPlane, RolePlane } from './planes';

/** More would cover too much of a phone's screen. */
const MOST_TOKENS_PINNED = 4;

function Formula({ scene, role }: { scene: Scene; role: Role }): ReactNode {
  return (
    <>
      <Letter tone={role}>{role.toUpperCase()}</Letter> = <GridLetter of={sourceOf(scene, role)} />{' '}
      <MapLetters scene={scene} map={role} />
    </>
  );
}

/** The tokens, the three matrices, and the queries, keys and values that they give. */
export function MapsFigure(head: WorkedHead): ReactNode {
  const { scene, results } = head;
  const [showsSizes, setShowsSizes] = useState(false);
  const [chosen, setChosen] = useState<ResultCell>();

  const editor = (of: MatrixKey): ReactNode => <GridEditor key={of} of={of} />;

  function foot(role: Role): ReactNode {
    const [given, name] = [scene[role], ROLE_NAMES[role].toLowerCase()];
    if (given)
      return <p className={styles.legend}>{`${counted(given.length, 'row')}, with one ${name} in each.`}</p>;
    if (!results[role]) return <p className={styles.legend}>No {name} vectors until the sizes fit.</p>;
    return (
      <Result
        stage={role}
        name={`${ROLE_NAMES[role]} vectors`}
        formula={<Formula scene={scene} role={role} />}
        worked={resultOf(head, role)}
        rowLabels={roleLabels(scene, role)}
        rowTone={role}
        chosen={chosen}
        onChoose={setChosen}
      />
    );
  }

  const isFlat = [scene.x, scene.memory].some((tokens) => tokens && columnCount(tokens) === 2);
  const legend = (
    <p className={styles.legend}>
      <GridLetter of="x" /> is {formatShape(scene.x)}: {counted(scene.x.length, 'token')} of{' '}
      {counted(columnCount(scene.x), 'number')}, one token a row.
      {scene.memory && (
        <>
          {' '}
          Below it is the memory <GridLetter of="memory" />, {formatShape(scene.memory)}, which gives the keys
          and values.
        </>
      )}
    </p>
  );
  const controls = (
    <>
      <ConventionToggle value={scene.conv} />
      <Button aria-expanded={showsSizes} className={styles.opens} onClick={() => setShowsSizes(!showsSizes)}>
        Sizes
      </Button>
    </>
  );
  const widths = [
    ...usedKeys(scene).map((key) => (key.endsWith('o') ? 0 : columnCount(matrixAt(scene, key)))),
    ...ROLES.map((role) => dimensionOf(scene, role)),
  ];
  return (
    <Plate title={scene.q ? 'Queries, keys and values' : 'Three maps'} controls={controls}>
      {showsSizes && <Sizes scene={scene} />}
      <Messages />
      <Misfits scene={scene} />
      <Stations
        widest={Math.max(...widths)}
        names={[...scene.names.x, ...scene.names.memory]}
        className={clsx(!scene.q && tokenCount(scene) <= MOST_TOKENS_PINNED && stationStyles.pinsInput)}
      >
        {!scene.q && (
          <Station
            head={[editor('x'), editor('memory')]}
            body={isFlat ? <InputPlane scene={scene} /> : legend}
            foot={isFlat && legend}
          />
        )}
        {ROLES.map((role) => (
          <Station
            key={role}
            head={scene[role] ? editor(role) : [editor(`w${role}`), editor(`b${role}`)]}
            body={
              <RolePlane
                scene={scene}
                role={role}
                vectors={results[role]}
                chosen={chosen?.stage === role ? chosen.row : undefined}
              />
            }
            foot={foot(role)}
          />
        ))}
      </Stations>
      <Spoken
        lines={ROLES.flatMap((role) =>
          rowsInWords(ROLE_NAMES[role], roleLabels(scene, role), results[role] ?? []),
        )}
      />
      {!scene.q && (
        <Arithmetic
          onClose={() => setChosen(undefined)}
          name="Arithmetic of the chosen vector entry"
          working={chosen && headWorking(head, chosen)}
        />
      )}
    </Plate>
  );
}
