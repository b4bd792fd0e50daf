/** What a typed number turned out to be. `unfinished` is blank or half typed, which is not yet a mistake. */
export type Reading = { status: 'ok'; value: number } | { status: 'unfinished' | 'invalid'; message: string };

export const MAX_NUMBER_LENGTH = 200;
export const MAX_MAGNITUDE = 1e12;

export function invalid(message: string): Reading {
  return { status: 'invalid', message };
}

export function unfinished(message: string): Reading {
  return { status: 'unfinished', message };
}

/** What is wrong with text that is not being typed, where “keep typing” would make no sense. */
export function faultOf({ status, message }: Exclude<Reading, { status: 'ok' }>): string {
  return status === 'invalid' ? message : 'It is not a whole formula or number.';
}

export function checked(value: number): Reading {
  if (Number.isNaN(value)) return invalid('That is not a real number.');
  if (Math.abs(value) > MAX_MAGNITUDE) return invalid('Too large: the limit is 1e12, either side of zero.');
  // Adding zero turns −0 into 0.
  return { status: 'ok', value: value + 0 };
}

export type Reader = (text: string) => Reading;
