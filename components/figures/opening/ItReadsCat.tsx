'use client';
import type { ReactNode } from 'react';
import { Figure } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { AttendedWords } from '@/components/model/heads/AttendedWords';
import { ButtonLink } from '@/components/ui/Button';
import { writeLabLink } from '@/lib/model/formats/link';
import { PRONOUN } from '@/lib/model/recorded/subjects';
import { itReadsCat } from './definitions';
import { PRONOUN_PATTERN as pattern } from './facts';

export function ItReadsCat(): ReactNode {
  const [{ query }, update] = useFigure(itReadsCat);
  return (
    <Figure
      figure={itReadsCat}
      convention="row"
      caption={`Recorded from GPT-2, layer ${PRONOUN.layer}, head ${PRONOUN.head}. The outlined word supplies the query, and each number is an attention weight. Press another word to use its query. In GPT-2, a word cannot attend to later words.`}
      tools={
        <ButtonLink look="quiet" href={`/gpt2/${writeLabLink({ ...PRONOUN, predict: true, query })}`}>
          Open in the lab
        </ButtonLink>
      }
    >
      <AttendedWords
        large
        labels={pattern.labels}
        weights={pattern.weights[query]}
        query={query}
        onQuery={(at) => update({ query: at })}
      />
    </Figure>
  );
}
