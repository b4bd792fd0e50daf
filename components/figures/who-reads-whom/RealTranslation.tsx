'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { winners } from '@/components/figures/attention/wording';
import { Panel } from '@/components/figures/parts/Panel';
import { ShadedSentence } from '@/components/matrix/ShadedSentence';
import { Source } from '@/components/model/Source';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Row, Stack } from '@/components/ui/layout';
import { softmax } from '@/lib/attention/head';
import { formatShare } from '@/lib/numbers/format';
import { realTranslation } from './definitions';
import translations from './translations.recorded.json';

const HEADS = ['4.5', '3.1', '0.1', '3.5'] as const;
const SENTENCES = translations.map((_, value) => ({ value, label: String(value + 1) }));

/** T5's tokenizer marks the start of a word with ▁. A token without the mark continues a word. */
function labelOf(token: string, at: number, tokens: string[]): string {
  if (token === '</s>') return '[end]';
  if (token === '▁') return '[space]';
  if (tokens[at - 1] === '▁') return token;
  return token.startsWith('▁') ? token.slice(1) : token.replace(/^\p{L}/u, '-$&');
}

function Drawing(): ReactNode {
  const [state, update, bind] = useFigure(realTranslation);
  const { scores, ...tokens } = translations[state.sentence];
  const [source, written] = [tokens.source, tokens.written].map((list) => list.map(labelOf));
  const step = Math.min(state.step, written.length - 1);
  // T5 does not divide its scores by √d_k.
  const weights = softmax(scores[state.head][step]);
  return (
    <Stack>
      <Row>
        <Segmented name="Sentence" labelled options={SENTENCES} {...bind('sentence')} />
        <Segmented name="Head" labelled options={HEADS} {...bind('head')} />
      </Row>
      <Panel title="The encoder’s input, with its attention weights">
        <ShadedSentence
          look="tiles"
          words={source.map((text, position) => ({
            position,
            text,
            weight: weights[position],
            note: formatShare(weights[position]),
          }))}
        />
      </Panel>
      <Panel title="The token that the decoder is about to write">
        <div lang="fr">
          <ShadedSentence
            name="Token to write"
            look="tiles"
            words={written.map((text, position) => ({ position, text }))}
            query={step}
            onQuery={(next) => update({ step: next })}
          />
        </div>
      </Panel>
      <Readout
        name="Source token with the most weight"
        label={`To write “${written[step]}”, the head attends most to`}
      >
        {winners(source, weights)}
      </Readout>
      <Source model={`T5-small, decoder layer ${state.head.replace('.', ', head ')}`} />
    </Stack>
  );
}

export const RealTranslation = framed(realTranslation, Drawing, {
  width: 'wide',
  convention: 'row',
  caption:
    'Press each French token in turn. French puts “rouge” after “voiture”, and the attention of head 4.5 follows that order. Then compare the other heads. A token that begins with a hyphen continues a word.',
});
