// The ten-minute tour. Its text is in the exercises' notation, and assumes nothing.
import type { TourStep } from '@/components/article/Tour';
import { NamedHeads } from '@/components/figures/inside-gpt2/figures';
import { LastMap } from '@/components/figures/maps-to-words/LastMap';
import { TurnARealHead } from '@/components/figures/maps-to-words/TurnARealHead';
import { ReadsAndWrites } from '@/components/figures/maps-to-words/heads';
import { LandingPlaces } from '@/components/figures/matrix-as-rule/LandingPlaces';
import { ItReadsCat } from '@/components/figures/opening/ItReadsCat';
import { ModelInThePlane } from '@/components/figures/opening/ModelInThePlane';
import { ThreeMaps } from '@/components/figures/opening/OpeningFigure';
import { QueryAsks } from '@/components/figures/queries-keys-values/QueryAsks';
import { ValuesCarry } from '@/components/figures/queries-keys-values/ValuesCarry';

export const TOUR: readonly TourStep[] = [
  {
    id: 'a-map',
    title: 'A matrix moves every point',
    text: 'A language model stores each word as a list of numbers, called a vector. With only two numbers, we can draw the vector as the arrow $x$. A matrix is a table of numbers that sends every vector to a new vector, so we also call it a linear map.',
    action: 'Each ring in “After” is one column of the matrix. Drag a ring, and the whole picture follows.',
    Figure: LandingPlaces,
  },
  {
    id: 'three-maps',
    title: 'Each word goes through three maps',
    text: 'To predict the next word, the words of a sentence must exchange information. So three maps give each word three vectors. The query $q$ says what the word looks for. The key $k$ lets other words find it. The value $v$ is what it gives to them.',
    action: 'Drag $x$, and all three vectors follow.',
    Figure: ThreeMaps,
  },
  {
    id: 'queries-and-keys',
    title: 'A query finds a key',
    text: 'In “The cat slept because it was tired”, the word “it” must find the noun that it refers to. Its query gives every key a score. The farther a key reaches in the direction of the query, the higher its score is.',
    action: 'Drag the blue query until “slept” is the best match.',
    Figure: QueryAsks,
  },
  {
    id: 'values',
    title: 'Values carry the information',
    text: 'The scores are converted into attention weights, which add up to 100%. Each value is multiplied by its weight, and the results are added. This weighted sum is the attention output. Here it is mostly the value of “cat”, so we say that “it” attends to “cat”.',
    action: 'Drag the value of “cat”, and the purple output follows.',
    Figure: ValuesCarry,
  },
  {
    id: 'a-word',
    title: 'A vector becomes a word',
    text: 'After attention, the last word of the sentence has a new vector, $h$. One more map gives a score to each word that could come next. That map is drawn as the thin arrows. It divides the plane into one region for each word.',
    action: 'Drag the purple arrow into “quack”.',
    Figure: LastMap,
  },
  {
    id: 'a-whole-model',
    title: 'That is a whole language model',
    text: 'Together, these parts can finish a sentence. The word “says” attends to the animal, and adds the animal’s value to its own vector. That moves the vector into the region of that animal’s sound.',
    action: 'Change the cow to a duck, then follow the figure’s four steps.',
    Figure: ModelInThePlane,
  },
  {
    id: 'a-real-head',
    title: 'A real model does the same',
    text: 'One set of the three maps is called an attention head. GPT-2, an early version of the models behind today’s chatbots, has 144 heads. Here are the real attention weights of one head: the outlined word, “it”, attends to “cat”.',
    action: 'Press another word, to see which earlier words it attends to.',
    Figure: ItReadsCat,
  },
  {
    id: 'real-heads',
    title: 'Real heads learn their own jobs',
    text: 'GPT-2 has 12 stages, called layers, and “4.11” means layer 4, head 11. Nobody chose its maps: they were learned from text. Even so, some heads have a simple job. Here the input is five words, which are then repeated. In this head, each word attends to the word before it.',
    action: 'Choose “Duplicate”. In that head, a repeated word attends to its earlier copy.',
    Figure: NamedHeads,
  },
  {
    id: 'a-real-guess',
    title: 'Heads vote on the next word',
    text: 'After “When Mary and John went to the store, John gave a drink to”, GPT-2 predicts “Mary”. In head 9.9, the last word attends to the names, and more to “Mary” than to “John”. (The head puts any weight that it does not need on the first word.) The head’s output raises the score of “Mary”, and we call this a vote. The bars show its largest votes.',
    action: 'Choose head 10.7. It also attends to “Mary”, but it votes against that word.',
    Figure: ReadsAndWrites,
  },
  {
    id: 'turn-a-head',
    title: 'Now change a real head',
    text: 'Here are the query and the keys of head 9.9, reduced from 64 numbers to two. When you rotate the query, you change one of GPT-2’s maps, just as you changed the small maps.',
    action:
      'Drag the query along the little rings until it points the opposite way. Which word does GPT-2 predict now?',
    Figure: TurnARealHead,
  },
];
