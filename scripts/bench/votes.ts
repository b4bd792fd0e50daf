// What it costs to explain a word, beside what it costs to predict it.
import type { Browser } from '@playwright/test';
import { median } from 'd3-array';
import { PRECISIONS } from '@/lib/model/provenance';
import { TOKENS } from './gpt2-lab';
import type { Measurement } from './measure';
import { lapsOf } from './race-page';
import type { VotesLap } from './votes.browser';

const MOST_RATIO = 1.3;

/** The site at `copyUrl` has its own copy of the model. */
export async function benchVotes(browser: Browser, copyUrl: string): Promise<Measurement[]> {
  const rows: Measurement[] = [];
  for (const precision of PRECISIONS) {
    const laps = await lapsOf<VotesLap>(browser, copyUrl, 'votes.browser.ts', precision);
    const timeOf = (step: keyof VotesLap): number => median(laps, (lap) => lap[step]) ?? NaN;
    const alone = timeOf('prediction');
    const row = (what: string, added: number): Measurement => ({
      what: `The ${precision} model: a prediction on ${TOKENS} tokens with ${what}`,
      measured: `${(alone + added).toFixed(0)} ms against ${alone.toFixed(0)} ms: ${(1 + added / alone).toFixed(2)}×`,
    });
    const held = (what: string, added: number): Measurement => ({
      ...row(what, added),
      target: `${MOST_RATIO}×`,
      holds: alone + added <= MOST_RATIO * alone,
    });
    rows.push(
      held('its votes', timeOf('votes')),
      held('the votes for one word against another', timeOf('votes') + timeOf('secondWord')),
      row('the logit lens', timeOf('lens')),
    );
  }
  return rows;
}
