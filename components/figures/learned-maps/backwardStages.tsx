// What the figure shows at each stage of the backward pass.
import type { ReactNode } from 'react';
import { Bars } from '@/components/matrix/Bars';
import { MatrixView } from '@/components/matrix/editors';
import { type Dragging, EndingPlane, KeysPlane, ValuesPlane } from '@/components/model/plane-model/planes';
import type { ArrowSpec } from '@/components/plane/arrows';
import { Letter } from '@/components/ui/Letter';
import { Text } from '@/components/ui/Text';
import { Row } from '@/components/ui/layout';
import { rewrite } from '@/lib/attention/convention';
import { ROLES, ROLE_NAMES } from '@/lib/attention/head';
import { ENDINGS, type Run, UNEMBEDDING } from '@/lib/attention/planeModel';
import { matrixName } from '@/lib/exercises/markup';
import { type Matrix, type Vector, norm, scale, subtract } from '@/lib/linalg/matrix';
import { formatFixed, formatShare, formatVector } from '@/lib/numbers/format';
import type { Backward } from '@/lib/training/planeBackward';
import styles from './gradients.module.css';

interface Pass {
  run: Run;
  back: Backward;
  drag: Dragging;
}

interface Stage {
  name: string;
  rule: string;
  plane: (pass: Pass) => ReactNode;
  numbers: (pass: Pass) => ReactNode;
  spoken: (back: Backward) => string;
}

/** The query's whole gradient would leave the frame. */
const LAST_STAGE_SCALE = 0.3;
/** A shorter arrow would hide under its dot. */
const SHORTEST_ARROW = 0.25;

/** From each point, the direction that lowers the loss. */
function pushes(points: Matrix, gradients: Matrix, factor = 1): ArrowSpec[] {
  return points.flatMap((from, at): ArrowSpec[] => {
    const push = scale(gradients[at], factor);
    return norm(push) < SHORTEST_ARROW ? [] : [{ from, to: subtract(from, push), tone: 'x', look: 'ghost' }];
  });
}

const shares = (head: string, values: Vector): { head: string; cells: string[] } => ({
  head,
  cells: values.map(formatShare),
});

export const STAGES: readonly Stage[] = [
  {
    name: 'Logits',
    rule: 'The gradient of each logit is its probability, minus 1 for the right word. A negative gradient means that the logit should rise.',
    plane: ({ run }) => <EndingPlane run={run} />,
    numbers: ({ run, back }) => (
      <Bars
        name="Gradient of the logits"
        head="gradient of the logit"
        labels={ENDINGS}
        labelTone="x"
        reach={1}
        values={back.logits}
        before={[shares('probability', run.probabilities)]}
      />
    ),
    spoken: ({ logits }) => `Gradient of the logits: ${formatVector(logits)}`,
  },
  {
    name: 'U',
    rule: 'The gradient goes back through the transpose of U, and becomes the gradient of the hidden state h. The dashed arrow pushes h away from the wrong words.',
    plane: ({ run, back }) => (
      <EndingPlane
        run={run}
        more={[
          { to: run.hidden, tone: 'accent', look: 'dot', label: 'h' },
          ...pushes([run.hidden], [back.hidden]),
        ]}
      />
    ),
    numbers: ({ back }) => (
      <Row className={styles.product}>
        <MatrixView name="Gradient of the logits" note="gradient of the logits" value={[back.logits]} fixed />
        <MatrixView name="The transpose of U" note={<Letter sup="T">U</Letter>} value={UNEMBEDDING} />
        <MatrixView name="Gradient of h" symbol="gradient of h" tone="accent" value={[back.hidden]} />
      </Row>
    ),
    spoken: ({ hidden }) => `Gradient of h: ${formatVector(hidden)}`,
  },
  {
    name: 'Sum',
    rule: 'Each value gets the gradient of h, times its attention weight. Each attention weight gets the dot product of that gradient with its value.',
    plane: ({ run, back, drag }) => (
      <ValuesPlane run={run} drag={drag} more={pushes(run.values, back.values)} />
    ),
    numbers: ({ run, back }) => (
      <Bars
        name="Gradient of the attention weights"
        head="gradient of the weight"
        labels={run.words}
        labelTone="v"
        reach={1}
        values={back.weights}
        before={[shares('weight', run.weights)]}
      />
    ),
    spoken: ({ weights }) => `Gradient of the attention weights: ${formatVector(weights)}`,
  },
  {
    name: 'Softmax',
    rule: 'Subtract the weighted mean from each weight’s gradient, and multiply by the weight. The score with the most negative gradient should rise most.',
    plane: ({ run, drag }) => <KeysPlane run={run} drag={drag} />,
    numbers: ({ run, back }) => (
      <Bars
        name="Gradient of the scaled scores"
        head="gradient of the score"
        labels={run.words}
        reach={1}
        values={back.scores}
        before={[
          shares('weight', run.weights),
          { head: 'its gradient', cells: back.weights.map((entry) => formatFixed(entry)) },
        ]}
      />
    ),
    spoken: ({ scores }) => `Gradient of the scaled scores: ${formatVector(scores)}`,
  },
  {
    name: 'Maps',
    rule: 'The query is pushed towards the keys whose scores should rise, and each key is pushed along the query or against it. Outer products give the gradients of the maps.',
    plane: ({ run, back, drag }) => (
      <KeysPlane
        run={run}
        drag={drag}
        more={pushes([run.query, ...run.keys], [back.query, ...back.keys], LAST_STAGE_SCALE)}
      />
    ),
    numbers: ({ back }) => (
      <Row className={styles.product}>
        {ROLES.map((role) => (
          <MatrixView
            key={role}
            name={`Gradient of the ${ROLE_NAMES[role].toLowerCase()} map`}
            note={<Text>{`gradient of $${matrixName(role)}$`}</Text>}
            tone={role}
            value={rewrite(back.maps[`w${role}`], 'col', 'row')}
          />
        ))}
      </Row>
    ),
    spoken: ({ query }) => `Gradient of the query: ${formatVector(query)}`,
  },
];
