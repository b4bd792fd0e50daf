import { bisectCenter } from 'd3-array';
import type { ReactNode } from 'react';
import { Slider } from '@/components/ui/Slider';
import { WholeField } from '@/components/ui/WholeField';
import { lightsUp } from '@/components/ui/highlight';
import { LARGEST_SIZE } from '@/lib/attention/projectionShapes';
import styles from './calculator.module.css';

/** Where the slider stops. Any other size can be typed. */
const STOPS = [1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 256, 512, 768, 1024, 2048, 4096];

interface Props {
  name: string;
  symbol: ReactNode;
  lights: string;
  value: number;
  onChange: (value: number) => void;
}

export function SizeControl({ name, symbol, lights, value, onChange }: Props): ReactNode {
  return (
    <div className={styles.size} {...lightsUp(lights)}>
      <Slider
        name={`${name}, slider`}
        before={
          <span className={styles.sizeName}>
            <span className="tone-x">{symbol}</span>
            <small>{name.toLowerCase()}</small>
          </span>
        }
        after={null}
        max={STOPS.length - 1}
        step={1}
        value={bisectCenter(STOPS, value)}
        text={String(value)}
        onChange={(stop) => onChange(STOPS[stop])}
      />
      <WholeField unlabelled min={1} max={LARGEST_SIZE} {...{ name, value, onChange }} />
    </div>
  );
}
