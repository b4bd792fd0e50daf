// These are server components, so a figure's part of the recording travels with the page's HTML and not as script.
import type { ReactNode } from 'react';
import recording from '@/lib/model/recorded/files/todays-maps.json';
import { partOf } from '@/lib/model/recorded/recording';
import { RealGroupFigure } from './RealGroup';
import { TwoPairingsFigure } from './TwoPairings';

export function RealGroup(): ReactNode {
  return <RealGroupFigure recording={partOf(recording, 'attentionRow')} />;
}

export function TwoPairings(): ReactNode {
  return <TwoPairingsFigure recording={partOf(recording, 'pairing')} />;
}
