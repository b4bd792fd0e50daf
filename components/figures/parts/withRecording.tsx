import type { ComponentType, ReactNode } from 'react';
import type { Recording } from '@/lib/model/recorded/recording';

/** Makes a server component, so that a figure's part of a recording travels with the page's HTML and not as script. */
export function withRecording(
  Figure: ComponentType<{ recording: Recording }>,
  recording: Recording,
): () => ReactNode {
  return function WithRecording() {
    return <Figure recording={recording} />;
  };
}
