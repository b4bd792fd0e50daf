import { bisectCenter } from 'd3-array';
import { type ReactNode, useId } from 'react';
import { Slider } from '@/components/ui/Slider';
import { lightsUp } from '@/components/ui/highlight';
import { useTypedNumber } from '@/components/ui/useTypedNumber';
import { SIZE_RULE, readSize } from '@/lib/attention/projectionShapes';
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
  const problemId = useId();
  const { text, isBad, type } = useTypedNumber(value, onChange, readSize);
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
      <input
        className="field"
        inputMode="numeric"
        autoComplete="off"
        aria-label={name}
        aria-invalid={isBad || undefined}
        aria-describedby={isBad ? problemId : undefined}
        value={text}
        onChange={(event) => type(event.target.value)}
        onFocus={(event) => event.target.select()}
      />
      {isBad && (
        <span id={problemId} role="alert" className={styles.problem}>
          {name} must be {SIZE_RULE}.
        </span>
      )}
    </div>
  );
}
