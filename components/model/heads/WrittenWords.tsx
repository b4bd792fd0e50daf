import type { ReactNode } from 'react';
import { Bars } from '@/components/matrix/Bars';
import type { Attribution } from '@/lib/model/questions/attribution';
import { formatSigned } from '@/lib/numbers/format';
import { wordOf } from './NextWords';

/** The words whose logits a head raises most, and lowers most, as bars on either side of zero. */
export function WrittenWords({
  writing: { favoured, opposed },
}: {
  writing: Pick<Attribution, 'favoured' | 'opposed'>;
}): ReactNode {
  const words = [...favoured, ...opposed.toReversed()];
  return (
    <Bars
      name="What the head adds to each word’s logit"
      head="Added to the logit"
      labels={words.map(wordOf)}
      labelTone="x"
      values={words.map(({ logit }) => logit)}
      reach={0}
      format={formatSigned}
    />
  );
}
