import { slug as anchorOf } from 'github-slugger';
import type { ReactNode } from 'react';
import { linkableHeading } from '@/components/article/blocks';
import { SiteLink } from '@/components/ui/SiteLink';
import { Text } from '@/components/ui/Text';
import styles from './LessonPlan.module.css';
import { LESSON, type LessonStep } from './lesson';

const Heading = linkableHeading('h3');

/** The minute at which the part at `index` starts. */
function startOf(index: number): number {
  return LESSON.slice(0, index).reduce((total, { minutes }) => total + minutes, 0);
}

function Step({ step: { id, title, action, ask, note } }: { step: LessonStep }): ReactNode {
  return (
    <li>
      <p>
        <SiteLink href={`/lesson/#${id}`}>{title}</SiteLink>. <Text>{action}</Text> {note}
      </p>
      <p>
        <strong>Ask:</strong> <Text>{ask.question}</Text> <strong>Answer:</strong> <Text>{ask.answer}</Text>
      </p>
    </li>
  );
}

/** The lesson as its lecturer reads it: with times, notes and answers. Its steps are numbered as in the deck. */
export function LessonPlan(): ReactNode {
  return LESSON.map(({ title, steps }, index) => (
    <div key={title} className={styles.segment}>
      <span className={styles.minutes}>
        {startOf(index)}–{startOf(index + 1)} min
      </span>
      <div>
        <Heading id={anchorOf(title)}>{title}</Heading>
        <ol start={LESSON.slice(0, index).flatMap((part) => part.steps).length + 1}>
          {steps.map((step) => (
            <Step key={step.id} step={step} />
          ))}
        </ol>
      </div>
    </div>
  ));
}
