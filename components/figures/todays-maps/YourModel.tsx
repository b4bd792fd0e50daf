'use client';
import { type ReactNode, useRef, useState } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { FileButton } from '@/components/ui/FileButton';
import { Notice } from '@/components/ui/Notice';
import { Choice } from '@/components/ui/Choice';
import { Row, Stack } from '@/components/ui/layout';
import { useFileDrop } from '@/components/ui/useFileDrop';
import presets from '@/lib/config/presets.json';
import { LONGEST_CONFIG, TOO_LONG, readConfig } from '@/lib/config/read';
import { readFile } from '@/lib/site/readFile';
import { DesignCosts } from './DesignCosts';
import { HeadGroups, MatricesToScale } from './DesignView';
import { yourModel } from './definitions';
import styles from './design.module.css';

const PRESETS = Object.entries(presets).map(([label, config]) => ({
  label,
  value: JSON.stringify(config, null, 2),
}));

const isPreset = (text: string): boolean => PRESETS.some(({ value }) => value === text);

function Drawing(): ReactNode {
  const [{ config, own }, update] = useFigure(yourModel);
  const [refusal, setRefusal] = useState<string>();
  const box = useRef<HTMLTextAreaElement>(null);
  const ownText = isPreset(config) ? own : config;
  const reading = config.trim() === '' ? undefined : readConfig(config);

  function enter(text: string): void {
    setRefusal(text.length > LONGEST_CONFIG ? TOO_LONG : undefined);
    if (text.length <= LONGEST_CONFIG) update({ config: text, own: isPreset(text) ? ownText : '' });
  }

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > 2 * LONGEST_CONFIG) return setRefusal(TOO_LONG);
    const text = await readFile(file);
    if (text) enter(text);
    else setRefusal(`“${file.name}” ${text === '' ? 'is empty' : 'could not be read'}.`);
  }

  useFileDrop(({ target, dataTransfer }) => {
    const files = [...(dataTransfer?.files ?? [])];
    if (target instanceof Node && box.current?.closest('figure')?.contains(target))
      return void open(files.find(({ name }) => name === 'config.json') ?? files[0]);
    // A file that was meant for something else must not take the place of the reader's text.
    setRefusal('To open a config.json, drop it on this figure.');
    box.current?.scrollIntoView({ block: 'nearest' });
  });

  return (
    <Stack>
      <Row>
        <Choice
          name="Model"
          options={isPreset(config) && !own ? PRESETS : [...PRESETS, { label: 'Your own', value: ownText }]}
          value={config}
          onChange={enter}
        />
        <FileButton
          className="screen-only"
          accept=".json,application/json,.txt"
          onFiles={([file]) => open(file)}
        >
          Open a config.json
        </FileButton>
      </Row>
      <textarea
        ref={box}
        className={`field screen-only ${styles.config}`}
        aria-label="Text of config.json"
        placeholder="Paste or drop a config.json"
        rows={5}
        spellCheck={false}
        autoCapitalize="off"
        value={config}
        onChange={(event) => enter(event.target.value)}
        onPaste={(event) => {
          // A whole config takes the place of the last one, wherever the cursor is.
          const pasted = event.clipboardData.getData('text/plain');
          if (!pasted.includes('model_type') || !pasted.includes('{')) return;
          event.preventDefault();
          enter(pasted);
        }}
      />
      {refusal && <Notice error>{refusal} The text above is unchanged.</Notice>}
      {reading && 'refusal' in reading && <Notice error>{reading.refusal}</Notice>}
      {reading && 'config' in reading && (
        <>
          <MatricesToScale config={reading.config} />
          <HeadGroups config={reading.config} />
          <DesignCosts config={reading.config} />
          <p className={styles.notes}>
            Read as {reading.family}. {reading.notes.join(' ')}
          </p>
        </>
      )}
    </Stack>
  );
}

export const YourModel = framed(yourModel, Drawing, {
  convention: 'both',
  caption:
    'The four matrices of one layer, to one scale and as they are stored, with a line between heads. Go from Llama 2 to Llama 3, and watch the cache. Your file is read in this browser alone.',
});
