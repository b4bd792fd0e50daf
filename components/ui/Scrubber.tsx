import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { formatPercent } from '@/lib/numbers/format';
import { Button } from './Button';
import { Icon } from './Icon';
import { Slider } from './Slider';
import { animate } from './animate';
import styles from './controls.module.css';

interface Props {
  name: string;
  /** From 0 to 1. */
  value: number;
  onChange: (value: number) => void;
  /** What the two ends mean. */
  start: string;
  end: string;
  seconds?: number;
  /** What the button says in place of “Play”, where playing is the figure's main action. */
  action?: string;
  /** The value in words. */
  text?: string;
}

/** A motion that can be played, paused or moved by hand. */
export function Scrubber({
  name,
  value,
  onChange,
  start,
  end,
  seconds = 2,
  action,
  text = formatPercent(value),
}: Props): ReactNode {
  const [playingFrom, setPlayingFrom] = useState<number>();
  const isPlaying = playingFrom !== undefined;
  const show = useEffectEvent(onChange);

  useEffect(() => {
    if (playingFrom === undefined) return;
    return animate(1000 * seconds * (1 - playingFrom), (fraction) => {
      show(Math.round(1000 * (playingFrom + (1 - playingFrom) * fraction)) / 1000);
      if (fraction === 1) setPlayingFrom(undefined);
    });
  }, [playingFrom, seconds]);

  function scrub(next: number): void {
    setPlayingFrom(undefined);
    onChange(next);
  }

  return (
    <div className={styles.scrubber}>
      <Button
        look={action ? 'primary' : 'plain'}
        className={styles.play}
        onClick={() => setPlayingFrom(isPlaying ? undefined : value % 1)}
      >
        <Icon name={isPlaying ? 'pause' : 'play'} />
        {isPlaying ? 'Pause' : (action ?? 'Play')}
      </Button>
      <Slider
        name={name}
        value={value}
        onChange={scrub}
        text={text}
        before={start}
        after={<span className="tone-muted">{end}</span>}
      />
    </div>
  );
}
