import { tidy } from '@tensorflow/tfjs-core';
import { max, mean } from 'd3-array';
import { probabilitiesOf } from '@/lib/model/questions/logits';

/** Model-written English, in four registers. */
const PROSE = [
  'The ferry left at a quarter past six, when the harbour was still dark and the gulls had not yet started. My grandmother stood at the rail with a flask of tea and told me, as she did on every crossing, about the winter when the sea froze and the postman walked to the island. I did not believe her then. Years later I found the photograph in a drawer, and there he was, with his bag over his shoulder and a dog at his heels.',
  'A plant takes in carbon dioxide through small pores in its leaves, and loses water through the same openings. On a hot afternoon it must therefore choose between growing and drying out. Some desert species avoid the choice by opening their pores only at night, storing the gas as an acid, and finishing the work the next day behind closed doors. The method is slow, which is one reason why a cactus may take decades to reach the height of a child.',
  'The city council voted on Tuesday to close the old bridge to cars for a trial period of six months. Shop owners on the north bank said that they had not been consulted and feared a loss of trade before Christmas. A spokeswoman for the council said that buses and bicycles would still be allowed to cross, and that the decision would be reviewed in the spring. The bridge was built in 1897 and has been repaired three times since the war.',
  '"You said you would be home by ten," she said. He hung up his coat without answering and went into the kitchen, where the soup had gone cold on the stove. It had been a long day, and he did not know how to begin. "They are closing the office," he said at last. She looked at him for a moment, then took two bowls from the shelf and lit the gas again. "Then you had better eat," she said, "and we can think about it in the morning."',
];

/** The light model against the exact one, at every position: the mean KL divergence, and the largest change of a probability. */
export async function lightError({ ask, engine }) {
  const precisions = ['exact', 'light'];
  const [divergences, changes] = [[], []];
  for (const text of PROSE) {
    for (const precision of precisions) await ask('nextWord', { texts: [text], precision });
    const ids = engine.model.tokenizer.tokenize(text).map(({ id }) => id);
    const [exact, light] = precisions.map((precision) =>
      tidy(() => engine.model.architecture.forward(ids, engine.parameters.of(precision)).dataSync()),
    );
    const size = exact.length / ids.length;
    ids.forEach((_, position) => {
      const [p, q] = [exact, light].map((all) =>
        probabilitiesOf(all.subarray(position * size, (position + 1) * size)),
      );
      divergences.push(p.reduce((total, share, id) => total + share * Math.log(share / q[id]), 0));
      changes.push(p.reduce((largest, share, id) => Math.max(largest, Math.abs(share - q[id])), 0));
    });
  }
  const [divergence, change] = [mean(divergences), max(changes)];
  console.log(
    `Light, over ${changes.length} positions: mean KL ${divergence.toExponential(1)}, largest change ${change.toFixed(3)}`,
  );
  return { positions: changes.length, divergence, change };
}
