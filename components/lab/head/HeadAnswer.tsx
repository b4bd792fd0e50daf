import type { ReactNode } from 'react';
import { ModelStatus } from '@/components/model/ModelStatus';
import { Answer } from '@/components/model/heads/Answer';
import { type Task, awaitedOf } from '@/components/model/useAnswer';
import styles from '../heads.module.css';
import { Button } from '@/components/ui/Button';
import type { Provenance } from '@/lib/model/provenance';
import type { RunResult, SentenceResult } from '@/lib/model/questions/run';
import { choosePrecision, look } from '../state';
import type { Lab } from '../useLab';

const NEED_EVERY_LAYER = ['votes', 'writes', 'composition'];

interface Props<Result> {
  lab: Lab;
  task: Task<Result>;
  /** What can be shown of it while it waits. */
  meanwhile?: ReactNode;
  children: (result: Result) => ReactNode;
}

/** A tab's result, or else what it waits for. An offer or a fault that the page shows already is not repeated. */
export function HeadAnswer<Result extends Provenance>({
  lab,
  task,
  meanwhile,
  children,
}: Props<Result>): ReactNode {
  const { predict, layer, tab, shade } = lab.inputs;
  const ofOverview = tab === 'votes' && shade === 'votes' ? lab.votes : lab.next;
  const shown = awaitedOf(predict ? ofOverview : lab.projection.status);
  const own = { ...awaitedOf(task), result: undefined, partial: undefined };
  const isInputAtFault = shown.problem?.kind === 'input';
  const needsEveryLayer = NEED_EVERY_LAYER.includes(tab);
  const showFirstLayer = (): void =>
    look({ layer: 0, isHeadChosen: true, tab: needsEveryLayer ? 'plane' : tab });
  const waiting = (
    <div className={styles.blank}>
      {meanwhile}
      {(shown.problem ?? shown.progress) ? (
        <>
          <p>{isInputAtFault ? 'Nothing can run yet.' : 'This waits for the model.'}</p>
          {!isInputAtFault && !meanwhile && (layer > 0 || needsEveryLayer) && lab.config.hasStarterSet && (
            <Button onClick={showFirstLayer}>Show layer 0, which needs no download</Button>
          )}
        </>
      ) : (
        (own.problem ?? own.progress) && <ModelStatus task={own} quiet onPrecision={choosePrecision} />
      )}
    </div>
  );
  return (
    <Answer task={task} otherwise={waiting} className={styles.result}>
      {children}
    </Answer>
  );
}

interface RunProps {
  lab: Lab;
  /** The weights behind the result are needed too. */
  withWeights?: boolean;
  children: (sentence: SentenceResult, result: RunResult) => ReactNode;
}

/** The chosen sentence at the chosen head. */
export function HeadRun({ lab, withWeights, children }: RunProps): ReactNode {
  const { run, status, weights } = lab.projection;
  const task = withWeights && !weights ? { ...status, result: undefined, partial: undefined } : run;
  return (
    <HeadAnswer lab={lab} task={task}>
      {(result) =>
        Boolean(result.sentences[lab.sentence]?.tokens.length) &&
        children(result.sentences[lab.sentence], result)
      }
    </HeadAnswer>
  );
}
