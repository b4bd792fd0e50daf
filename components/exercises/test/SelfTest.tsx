'use client';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { useAddress } from '@/components/frame/useAddress';
import { Button } from '@/components/ui/Button';
import { LinkFaults } from '@/components/ui/LinkFaults';
import { useStore } from '@/components/ui/useStore';
import { SEED_RULE, readSeed } from '@/lib/exercises/practice/problem';
import type { Topic } from '@/lib/exercises/selfTest';
import { writeFragment } from '@/lib/site/fragment';
import { LinkReader } from '@/lib/site/linkReader';
import { createStore } from '@/lib/site/store';
import { progress, useProgress } from '../progress/useProgress';

const TestPaper = dynamic(() => import('./TestPaper').then((view) => view.TestPaper));

/** The anchor of the test, and the entry whose draft says which test the reader is taking. */
const ID = 'self-test';

/** The test that a link names. It stands in for the reader's own until they take another. */
const linkedTest = createStore<{ seed?: number; faults: readonly string[] }>({ faults: [] });

export function SelfTest({ topics }: { topics: readonly Topic[] }): ReactNode {
  useAddress({
    id: ID,
    anchor: ID,
    inputs: linkedTest,
    isMeant: (link) => link.has('test'),
    read(fragment) {
      const link = new LinkReader(fragment);
      return {
        state: { seed: link.value('test', readSeed, SEED_RULE, undefined), faults: link.faults },
        faults: link.faults,
      };
    },
    write: ({ seed }) => (seed === undefined ? `#${ID}` : writeFragment([['test', String(seed)]])),
    show: ({ state }) => linkedTest.set(state),
  });
  const linked = useStore(linkedTest);
  const own = readSeed(useProgress(({ entries }) => entries[ID]?.draft.seed) ?? '');
  const seed = linked.seed ?? own;

  function take(next: number): void {
    progress.update(ID, (entry) => ({ ...entry, draft: { seed: String(next) } }));
    linkedTest.set(linkedTest.initial);
    document.getElementById(ID)?.scrollIntoView();
  }

  return (
    <div id={ID} role="group" aria-label="Self-test">
      <LinkFaults faults={linked.faults} />
      {seed === undefined ? (
        <Button look="primary" className="ui" onClick={() => take(1)}>
          Start the test
        </Button>
      ) : (
        <TestPaper key={seed} {...{ topics, seed }} onTake={take} />
      )}
    </div>
  );
}
