'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { PlaneView } from '@/components/model/insights/PlaneView';
import { SpectrumView } from '@/components/model/insights/SpectrumView';
import { WordView } from '@/components/model/insights/WordView';
import { Segmented } from '@/components/ui/Segmented';
import { Text } from '@/components/ui/Text';
import { Choice } from '@/components/ui/Choice';
import { Stack } from '@/components/ui/layout';
import { GPT2 } from '@/lib/model/config';
import type { Recording } from '@/lib/model/recorded/recording';
import {
  PLANE_HEADS,
  SECOND_SENTENCES,
  headSubject,
  namesOf,
  wordSubject,
} from '@/lib/model/recorded/subjects';
import { Recorded } from './Recorded';
import { headInPlane, headRank, oneWord } from './definitions';

const SECOND_OPTIONS = namesOf(SECOND_SENTENCES).map((value) => ({ value, label: SECOND_SENTENCES[value] }));

function OneWordDrawing({ recording }: { recording: Recording }): ReactNode {
  const [{ second, layer, word, live }, update, bind] = useFigure(oneWord);
  return (
    <Stack>
      <Choice name="Against" translate="no" options={SECOND_OPTIONS} {...bind('second')} />
      <Recorded
        figure={oneWord}
        question="comparison"
        subject={wordSubject(second)}
        word={word}
        recording={recording}
        place={`all ${GPT2.layers} layers`}
        lab={{ view: 'compare', depth: layer }}
      >
        {(data) => (
          <WordView
            data={data}
            layers={GPT2.layers}
            layer={layer}
            onLayer={(next) => update({ layer: next })}
            word={word}
            onWord={live ? (next) => update({ word: next }) : undefined}
          />
        )}
      </Recorded>
    </Stack>
  );
}

export const OneWordFigure = framed(oneWord, OneWordDrawing, {
  convention: 'row',
  caption:
    'Slide through the layers. The bars are head 0’s part of the query, and the dashes show the same part in the first sentence. The curve is the cosine similarity of the whole queries, where 1 means the same direction. Run it live to choose your own sentences and word.',
});

function HeadInPlaneDrawing({ recording }: { recording: Recording }): ReactNode {
  const [{ head, query }, update, bind] = useFigure(headInPlane);
  return (
    <Stack>
      <Segmented name="Layer.head" labelled options={PLANE_HEADS} {...bind('head')} />
      <Recorded
        figure={headInPlane}
        question="plane"
        subject={headSubject(head)}
        lab={{ predict: true, query }}
        recording={recording}
      >
        {(data) => <PlaneView data={data} query={query} onQuery={(next) => update({ query: next })} />}
      </Recorded>
    </Stack>
  );
}

export const HeadInPlaneFigure = framed(headInPlane, HeadInPlaneDrawing, {
  convention: 'row',
  caption:
    'The dots with names are keys. A key is pale if the mask hides it. Small dots are the other tokens’ queries. The table compares the weights that this two-dimensional picture gives with the true ones.',
});

function HeadRankDrawing({ recording }: { recording: Recording }): ReactNode {
  const [{ head, place }, update, bind] = useFigure(headRank);
  return (
    <Stack>
      <Segmented name="Layer.head" labelled options={PLANE_HEADS} {...bind('head')} />
      <Recorded
        figure={headRank}
        question="spectrum"
        subject={headSubject(head)}
        lab={{ predict: true, tab: 'weights' }}
        recording={recording}
      >
        {({ values }) => (
          <SpectrumView
            values={values}
            size={GPT2.width}
            place={place}
            onPlace={(next) => update({ place: next })}
          />
        )}
      </Recorded>
    </Stack>
  );
}

export const HeadRankFigure = framed(headRank, HeadRankDrawing, {
  convention: 'row',
  caption: (
    <Text>
      The singular values of one head’s $W_Q W_K^T$. Step from number 64 to 65. The values do not shrink
      gradually. After the 64th they are zero.
    </Text>
  ),
});
