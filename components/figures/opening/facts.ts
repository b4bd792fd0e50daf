import recording from '@/lib/model/recorded/files/opening.json';
import { answerIn } from '@/lib/model/recorded/recording';
import { PRONOUN } from '@/lib/model/recorded/subjects';

export const PRONOUN_PATTERN = answerIn(recording, 'pattern', PRONOUN);
