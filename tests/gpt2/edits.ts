import { GPT2 } from '@/lib/model/config';
import { readEdit } from '@/lib/model/formats/readEdit';

/** Edits as a link writes them. */
export const editsOf = (...texts) => texts.map((text) => readEdit(text, GPT2));
