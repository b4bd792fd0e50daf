'use client';
import { type ReactNode, useEffect, useState } from 'react';
import { LinkFaults } from '@/components/ui/LinkFaults';
import { FIRST_PROBLEM } from '@/lib/exercises/practice/problem';
import { isBarePage } from '@/lib/site/embed';
import { STEP_KEY, isLink, readFragment } from '@/lib/site/fragment';
import { quoted } from '@/lib/site/words';

/** The keys that a chapter's link may have without naming a figure or an exercise. */
const UNNAMED_KEYS = ['v', ...Object.keys(FIRST_PROBLEM)];

const isOnPage = (id: string): boolean => document.getElementById(id) !== null;

function faultOfAddress(): string | undefined {
  const link = readFragment(location.hash);
  const [keys, figure, exercise] = [[...link.keys()], link.get('figure'), link.get('exercise')];
  if (!isLink(location.hash)) {
    const [anchor = 'top'] = keys;
    if (anchor === 'top' || isOnPage(anchor)) return undefined;
    return `The link ends in ${quoted(`#${anchor}`)}, which is neither a place on this page nor a list of key=value pairs.`;
  }
  const step = link.get(STEP_KEY);
  if (step !== null)
    return isOnPage(step)
      ? undefined
      : `The link is to the step ${quoted(step)}, and this page has none of that name.`;
  if (figure !== null && !isOnPage(`figure-${figure}`))
    return `The link is to the figure ${quoted(figure)}, and this page has none of that name.`;
  if (exercise !== null && !isOnPage(exercise))
    return `The link is to the exercise ${quoted(exercise)}, and this page has none of that name.`;
  const stray = keys.find((key) => !UNNAMED_KEYS.includes(key));
  const isChapter = !isBarePage() && document.querySelector('figure[id^=figure-]') !== null;
  if (stray !== undefined && isChapter && figure === null && exercise === null)
    return `The link sets ${quoted(stray)}, but does not say for which figure or exercise.`;
}

/** Says so when the address is for nothing on this page. A part that a link does name reports its own faults. */
export function LinkFault(): ReactNode {
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    const read = (): void => setFault(faultOfAddress());
    read();
    addEventListener('popstate', read);
    return () => removeEventListener('popstate', read);
  }, []);
  return <LinkFaults faults={fault ? [fault] : []} />;
}
