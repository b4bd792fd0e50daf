import type { ReactNode } from 'react';
import { Choice } from '@/components/ui/Choice';
import { look } from './state';
import type { Lab } from './useLab';

const LONGEST_NAME = 48;

/** Which sentence of the batch is looked at. It is left out when there is no choice. */
export function SentenceChoice({ lab: { inputs, sentence } }: { lab: Lab }): ReactNode {
  const options = inputs.texts
    .map((text, value) => ({
      value,
      label: text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME)}…` : text,
    }))
    .filter(({ label }) => label !== '');
  if (options.length < 2) return null;
  return (
    <Choice
      name="Look at"
      options={options}
      value={sentence}
      onChange={(next) => look({ sentence: next, query: undefined })}
    />
  );
}
