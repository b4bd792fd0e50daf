import type { ReactNode } from 'react';
import { ShareMenu } from '@/components/frame/ShareMenu';
import { FullScreenButton } from '@/components/frame/Stage';
import { InlineAction } from '@/components/model/InlineAction';
import { Segmented } from '@/components/ui/Segmented';
import { Choice } from '@/components/ui/Choice';
import { MODELS, MODEL_IDS } from '@/lib/model/config';
import { DownloadButton } from './DownloadButton';
import styles from './lab.module.css';
import { type LabState, editsAside, linkOf } from './aside';
import { choosePrecision, switchModel } from './state';
import type { Lab } from './useLab';

const MODEL_OPTIONS = MODEL_IDS.map((value) => ({ value, label: MODELS[value].title }));
const PRECISIONS = [
  { value: 'light', label: 'Light' },
  { value: 'exact', label: 'Exact' },
] as const;

/** Says where the edits went, once the model has been changed. */
export function EditsAside({ state }: { state: LabState }): ReactNode {
  return (
    <div aria-live="polite" className={`screen-only ${styles.aside}`}>
      {editsAside(state).map(({ model, edits }) => {
        const { title } = MODELS[model];
        const kept =
          edits.length === 1 ? `Your edit of ${title} is` : `Your ${edits.length} edits of ${title} are`;
        return (
          <p key={model} className={styles.note}>
            <span>{`${kept} set aside, because an edit belongs to one model. `}</span>
            <InlineAction onClick={() => switchModel(model)}>{`Go back to ${title}`}</InlineAction>
          </p>
        );
      })}
    </div>
  );
}

export function Tools({ lab }: { lab: Lab }): ReactNode {
  const { inputs } = lab;
  return (
    <div className={`screen-only ${styles.tools}`}>
      <Choice name="Model" options={MODEL_OPTIONS} value={inputs.model} onChange={switchModel} />
      <Segmented name="Precision" options={PRECISIONS} value={inputs.precision} onChange={choosePrecision} />
      <span className={styles.files}>
        <DownloadButton lab={lab} look="quiet" format="json">
          Download JSON
        </DownloadButton>
      </span>
      <span>
        <ShareMenu title={`The ${lab.config.title} lab`} fragment={() => linkOf(inputs)} />
        <FullScreenButton />
      </span>
    </div>
  );
}
