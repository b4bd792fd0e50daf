import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { useStore } from '@/components/ui/useStore';
import type { DownloadOffer, Precision } from '@/lib/model/provenance';
import styles from './model.module.css';
import { wordOffers } from '@/lib/model/weights/offers';
import { allow, modelSession } from '@/lib/model/worker/client';

interface Props {
  offers: readonly DownloadOffer[];
  /** A recording of the answer is on screen already. */
  isRecorded?: boolean;
  onPrecision: (precision: Precision) => void;
}

/** A request needs a large download, or one from a third party. */
export function Offers({ offers, isRecorded, onPrecision }: Props): ReactNode {
  const { isShortOfMemory } = useStore(modelSession);
  const host = offers.find(({ hub }) => hub)?.hub?.host;
  const isLightMadeHere = offers.some(({ precision, hub }) => precision === 'light' && hub);
  const { choices, download } = wordOffers(offers);
  const actions = choices.map(({ name, precision, downloads }, index) => (
    <Button
      key={name}
      look={index === 0 ? 'primary' : 'plain'}
      onClick={() => {
        if (precision) onPrecision(precision);
        downloads.forEach(allow);
      }}
    >
      {name}
    </Button>
  ));
  const reason = [
    isRecorded
      ? 'You see a recording of the exact model. To compute these numbers on your device, load the model.'
      : 'For this, more of the model has to run on your device.',
    isShortOfMemory &&
      'The last time that the exact model was loaded, it stopped working. This device may not have enough memory for it.',
    download,
    choices.length > 1 &&
      'The light one is rounded to 8 bits, suits a phone, and gives nearly the same answers.',
  ];
  const smallPrint = [
    host &&
      `${isLightMadeHere ? 'What this site lacks comes' : 'The exact one comes'} from ${host}, which will see your network address and roughly which tokens you type.`,
    isLightMadeHere &&
      'The light model is made here from the exact weights, so it downloads more than it keeps.',
    'It stays in this browser for next time.',
  ];
  return (
    <Notice actions={actions}>
      <span role="status">{reason.filter(Boolean).join(' ')}</span>
      <span className={styles.aside}>{smallPrint.filter(Boolean).join(' ')}</span>
    </Notice>
  );
}
