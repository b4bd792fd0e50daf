import { withRecording } from '@/components/figures/parts/withRecording';
import recording from '@/lib/model/recorded/files/todays-maps.json';
import { partOf } from '@/lib/model/recorded/recording';
import { RealGroupFigure } from './RealGroup';
import { TwoPairingsFigure } from './TwoPairings';

export const RealGroup = withRecording(RealGroupFigure, partOf(recording, 'attentionRow'));
export const TwoPairings = withRecording(TwoPairingsFigure, partOf(recording, 'pairing'));
