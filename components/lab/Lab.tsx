'use client';
import { type ReactNode, lazy, useId } from 'react';
import { LazyPart } from '@/components/frame/Guard';
import { Stage } from '@/components/frame/Stage';
import { Sentences } from '@/components/model/Sentences';
import { Disclosure } from '@/components/ui/Disclosure';
import { LinkFaults } from '@/components/ui/LinkFaults';
import { TabList, tabPanel } from '@/components/ui/Tabs';
import { type LabInputs, openingOf } from '@/lib/model/formats/link';
import { isRecorded } from '@/lib/model/provenance';
import { BANK_TEXTS, EXAMPLES } from '@/lib/model/recorded/examples';
import { EXPERIMENTS, experimentOn } from '@/lib/model/recorded/experiments';
import { FirstStep } from './FirstStep';
import { HeadsView } from './HeadsView';
import { ProjectionDetail, ProjectionView } from './ProjectionView';
import { EditsAside, Tools } from './Tools';
import { WeightsPanel } from './WeightsPanel';
import styles from './lab.module.css';
import { hasOwnText, isExample, leavingExample, withExample, withOwnWork } from './aside';
import { change, inputsOf, look, useSession } from './state';
import { useLab } from './useLab';

const CompareView = lazy(() => import('./CompareView'));
const ExportPanel = lazy(() => import('./ExportPanel'));

const VIEWS = [
  { value: 'heads', label: 'Why this word' },
  { value: 'projection', label: 'The projection' },
  { value: 'compare', label: 'Two sentences' },
] as const;

const RECORDED = EXPERIMENTS.map(({ name, text }) => ({ name, texts: [text] }));
const PAIRS = [{ name: 'One word, two senses', texts: BANK_TEXTS }];

/** The sentence that is being typed becomes the one that is looked at, by its last token. */
function type(inputs: LabInputs, texts: readonly string[]): void {
  const former = inputs.texts;
  const sentence = texts.findIndex((text, index) => text !== former[index]);
  const isTyping = texts.length === former.length;
  const focus = { sentence: sentence > 0 ? sentence : undefined, query: undefined, key: undefined };
  change({ texts, ...focus, ...leavingExample(inputs) }, isTyping ? `sentence ${sentence}` : undefined);
}

/** A tab that the reader did not choose gives way to the one that the view opens on. */
function show(inputs: LabInputs, view: (typeof VIEWS)[number]['value']): void {
  const predict = view === 'heads';
  const tab = inputs.tab === openingOf(inputs).tab ? openingOf({ ...inputs, predict }).tab : inputs.tab;
  look({ predict, tab, view: view === 'compare' ? view : 'main' });
}

export function Lab(): ReactNode {
  const id = useId();
  const { history, faults, isLinkRead } = useSession();
  const inputs = history.present;
  const lab = useLab(inputs, isLinkRead);
  const view = inputs.view === 'compare' ? 'compare' : inputs.predict ? 'heads' : 'projection';
  const examples = { heads: RECORDED, projection: EXAMPLES, compare: PAIRS }[view];
  const View = { heads: HeadsView, projection: ProjectionView, compare: CompareView }[view];
  const own = isExample(inputs.texts) ? inputs.aside.own : undefined;

  function takeExample(index: number): void {
    const unchosen = { sentence: undefined, query: undefined, key: undefined };
    const { texts } = examples[index];
    const experiment = view === 'heads' && experimentOn(texts, inputs.model);
    // Without the model, these sentences run at layer 0 alone.
    const hasRun = lab.projection.run.isCurrent && !isRecorded(lab.projection.run.result);
    const layer = view === 'projection' && !hasRun ? 0 : inputs.layer;
    change(
      withExample(
        inputs,
        experiment ? inputsOf(experiment) : { texts, layer, ...unchosen, ...leavingExample(inputs) },
      ),
    );
  }

  return (
    <div className={`ui full ${styles.lab}`}>
      <FirstStep lab={lab} />
      <LinkFaults faults={faults} />
      <Stage>
        <Sentences
          texts={inputs.texts}
          onChange={(texts) => type(inputs, texts)}
          examples={examples}
          onExample={takeExample}
          replaced={own && { isWritten: hasOwnText(own), bringBack: () => change(withOwnWork(inputs)) }}
        />
        <div className={styles.views}>
          <TabList
            id={id}
            name="View"
            className={styles.viewTabs}
            tabs={VIEWS}
            value={view}
            onChange={(next) => show(inputs, next)}
          />
          <Tools lab={lab} />
          <EditsAside state={inputs} />
          <div {...tabPanel(id, view)} className={styles.view}>
            <LazyPart key={view} what="This view">
              <View lab={lab} />
            </LazyPart>
          </div>
        </div>
      </Stage>
      {view === 'projection' && <ProjectionDetail lab={lab} />}
      <p className={`${styles.note} ${styles.smallPrint}`}>
        The weights are raw: no norm is folded into them, and no logits are centred. No start token is added
        to your sentence. So some numbers differ from those of tools such as TransformerLens.
      </p>
      <Disclosure summary="Take it away" lazy>
        <LazyPart what="This panel" meanwhile={<p className={styles.note}>Opening…</p>}>
          <ExportPanel lab={lab} />
        </LazyPart>
      </Disclosure>
      <WeightsPanel task={lab.projection.run} />
    </div>
  );
}
