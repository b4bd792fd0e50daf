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
    text: 'A language model keeps each word as a list of numbers, a vector; with two numbers, we can draw it as the arrow $x$. A matrix is a small table of numbers that sends every such arrow somewhere new, so we also call it a map.',
    action: 'Each ring in “After” is a column of the table: drag one, and the whole picture follows.',
    Figure: LandingPlaces,
  },
  {
    id: 'three-maps',
    title: 'Each word goes through three',
    text: 'To guess what comes next, the words of a sentence have to look one another up. So three maps give each word a query $q$ (what it looks for), a key $k$ (what it is found by) and a value $v$ (what it hands over).',
    action: 'Drag $x$, and all three follow.',
    Figure: ThreeMaps,
  },
  {
    id: 'queries-and-keys',
    title: 'A query finds a key',
    text: 'In “The cat slept because it was tired”, the word “it” needs to know what it stands for. Its query gives every key a score: the further a key lies in the arrow’s direction, the higher.',
    action: 'Drag the blue query until “slept” is the best match.',
    Figure: QueryAsks,
  },
  {
    id: 'values',
    title: 'Values are carried back',
    text: 'The scores are turned into shares that add up to 100%: those shares are what is meant by attention. “It” takes that share of each word’s value and adds the mix to its own numbers, so now it has read “cat”.',
    action: 'Drag the value of “cat”, and the purple mix follows.',
    Figure: ValuesCarry,
  },
  {
    id: 'a-word',
    title: 'A point becomes a word',
    text: 'When the reading is done, the last word of the sentence has ended up at some point, $h$. One more map, drawn as the thin arrows, cuts the plane into a region for each word that could come next.',
    action: 'Drag the purple arrow into “quack”.',
    Figure: LastMap,
  },
  {
    id: 'a-whole-model',
    title: 'That is a whole language model',
    text: 'Put the parts together, and they finish a sentence. The word “says” finds the animal, carries its value back, and lands on the right sound.',
    action: 'Change the cow to a duck, then follow the figure’s four steps.',
    Figure: ModelInThePlane,
  },
  {
    id: 'a-real-head',
    title: 'A real model does the same',
    text: 'One look-up, with its three maps, is called a head. GPT-2, a forerunner of today’s chatbots, has 144 of them, and here are the true shares of one: the outlined word, “it”, reads “cat”.',
    action: 'Press another word, to see which earlier words it reads.',
    Figure: ItReadsCat,
  },
  {
    id: 'real-heads',
    title: 'Real heads find their own jobs',
    text: 'GPT-2 works in 12 rounds, or layers, so “4.11” means layer 4, head 11. Its maps were learned from text, yet some have a plain job: given five words (or tokens) twice, this head has each read the one before.',
    action:
      'Choose “Duplicate”: a repeated word reads its earlier copy, and the others have nothing to find.',
    Figure: NamedHeads,
  },
  {
    id: 'a-real-guess',
    title: 'Heads vote on the next word',
    text: 'After “When Mary and John went to the store, John gave a drink to”, GPT-2 says “Mary”. In head 9.9 the last word reads the names (spare attention rests on the first word), and carries back a vote for her; the other bars are side effects.',
    action: 'Choose head 10.7: it reads “Mary” too, and votes against, which tempers the guess.',
    Figure: ReadsAndWrites,
  },
  {
    id: 'turn-a-head',
    title: 'Now turn a real head',
    text: 'Here are the query and the keys of head 9.9, flattened from 64 numbers to two. Turning the query changes one of GPT-2’s maps, just as you changed the small ones.',
    action: 'Drag the query along the little rings until it points the opposite way. Who gets the drink now?',
    Figure: TurnARealHead,
  },
];
