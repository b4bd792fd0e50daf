// What a view has to say of a model's design. It goes by the shape, never by the name.
import type { ModelConfig } from '@/lib/model/config';
import { groupSize, sharersOf } from '@/lib/model/heads';
import { listed } from '@/lib/site/words';

/** The other heads that use this one's keys and values, such as “heads 3 and 5”. */
export function otherSharers(config: ModelConfig, head: number): string | undefined {
  if (groupSize(config) === 1) return undefined;
  const others = sharersOf(config, head).filter((other) => other !== head);
  return `${others.length > 1 ? 'heads' : 'head'} ${listed(others.map(String))}`;
}

export function inputOf({ rotaryBase }: ModelConfig, layer: number): string {
  if (layer > 0) return 'norm(residual stream)';
  return rotaryBase ? 'norm(token)' : 'norm(token + position)';
}
