import { type ReactNode, useState } from 'react';
import { WeightLetter } from '@/components/ui/Letter';
import { Stack } from '@/components/ui/layout';
import { HEAD_WIDTH } from '@/lib/gpt2/config';
import { SentenceChoice } from '../lab/SentenceChoice';
import { Measuring, useLabSubject } from './Measuring';
import { PlaneView } from './PlaneView';
import { SpectrumView } from './SpectrumView';
import styles from './insights.module.css';

export default function PlanePanel(): ReactNode {
  const { subject, name } = useLabSubject();
  const [query, setQuery] = useState(Infinity);
  const [place, setPlace] = useState(HEAD_WIDTH);
  return (
    <Stack className={styles.panel}>
      <p className={styles.note}>
        {name}. The mean key is subtracted, which changes no attention weight. Then the singular value
        decomposition of the scores, UΣVᵀ, gives the two directions that keep them best: queries are drawn at
        U√Σ and keys at V√Σ. The share kept is of the sum of all squared scores, masked ones included.
      </p>
      <SentenceChoice />
      <Measuring what="plane" subject={subject}>
        {(data) => <PlaneView data={data} query={query} onQuery={setQuery} />}
      </Measuring>
      <p className={styles.note}>
        Whatever the sentence, a head’s two maps meet in one 768 × 768 matrix, <WeightLetter of="q" />{' '}
        <WeightLetter of="k" transposed />. It passes through 64 numbers, so its rank is at most 64.{' '}
        {subject.head === 'all'
          ? 'Choose one of the twelve heads to see that.'
          : 'Here are its singular values.'}
      </p>
      {subject.head !== 'all' && (
        <Measuring what="spectrum" subject={{ ...subject, texts: [] }}>
          {(values) => <SpectrumView values={values} place={place} onPlace={setPlace} />}
        </Measuring>
      )}
    </Stack>
  );
}
