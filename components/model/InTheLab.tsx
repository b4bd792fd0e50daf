import type { ReactNode } from 'react';
import { SiteLink } from '@/components/ui/SiteLink';
import { type LabInputs, writeLabLink } from '@/lib/model/formats/link';
import type { HeadIndex } from '@/lib/model/heads';
import { DRINK_TEXT } from '@/lib/model/recorded/examples';

/** A link to the lab. Unless told otherwise, it opens on the first example's next word. */
export function InTheLab({
  children = 'Open in the lab',
  ...view
}: HeadIndex & Partial<LabInputs> & { children?: ReactNode }): ReactNode {
  const link = writeLabLink({ texts: [DRINK_TEXT], predict: true, ...view });
  return <SiteLink href={`/gpt2/${link}`}>{children}</SiteLink>;
}
