'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { AttendedWords } from '@/components/model/heads/AttendedWords';
import { ButtonLink } from '@/components/ui/Button';
import { writeLabLink } from '@/lib/model/formats/link';
import { PRONOUN } from '@/lib/model/recorded/subjects';
import { itReadsCat } from './definitions';
import { PRONOUN_PATTERN } from './facts';

function Drawing(): ReactNode {
  const [{ query }, update] = useFigure(itReadsCat);
  const { labels, weights } = PRONOUN_PATTERN;
  return (
    <AttendedWords
      large
      labels={labels}
      weights={weights[query]}
      query={query}
      onQuery={(at) => update({ query: at })}
    />
  );
}

function OpenInTheLab(): ReactNode {
  const [{ query }] = useFigure(itReadsCat);
  return (
    <ButtonLink look="quiet" href={`/gpt2/${writeLabLink({ ...PRONOUN, predict: true, query })}`}>
      Open in the lab
    </ButtonLink>
  );
}

export const ItReadsCat = framed(itReadsCat, Drawing, {
  convention: 'row',
  caption: `Recorded from GPT-2, layer ${PRONOUN.layer}, head ${PRONOUN.head}. The outlined word supplies the query, and each number is an attention weight. Press another word to use its query. In GPT-2, a word cannot attend to later words.`,
  tools: <OpenInTheLab />,
});
