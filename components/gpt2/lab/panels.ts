import { type ComponentType, lazy } from 'react';

interface Panel {
  title: string;
  /** Loaded when the panel is first opened, and drawn once there is a result. It reads the lab through `useLab`. */
  Content: ComponentType;
}

export const PANELS: readonly Panel[] = [
  { title: 'Trace an entry to its 768 products', Content: lazy(() => import('./TracePanel')) },
  { title: 'Zoom into the weight matrix', Content: lazy(() => import('./ZoomPanel')) },
  { title: 'Scores, mask and softmax', Content: lazy(() => import('./AttentionPanel')) },
  { title: 'Take it away', Content: lazy(() => import('./ExportPanel')) },
];
