import type { ReactNode } from 'react';
import { SiteLink } from '@/components/ui/SiteLink';
import { writeLabLink } from '@/lib/model/formats/link';
import { experimentOn } from '@/lib/model/recorded/experiments';
import { type TAUGHT, lessonSubject } from '@/lib/model/recorded/subjects';

/** Opens the lab on the sentence and the layer with which this word was taught. */
export function TeachInTheLab({
  word,
  children,
}: {
  word: keyof typeof TAUGHT;
  children: ReactNode;
}): ReactNode {
  const { texts, map } = lessonSubject(word, 'v');
  const link = writeLabLink({ texts, layer: map.layer, head: experimentOn(texts)?.head ?? 0, predict: true });
  return <SiteLink href={`/gpt2/${link}`}>{children}</SiteLink>;
}
