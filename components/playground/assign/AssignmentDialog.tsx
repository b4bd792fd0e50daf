import type { ReactNode } from 'react';
import { LinkOffer } from '@/components/frame/LinkOffer';
import { useAddress } from '@/components/frame/useAddress';
import { Checkbox } from '@/components/ui/Checkbox';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import { SiteLink } from '@/components/ui/SiteLink';
import { Text } from '@/components/ui/Text';
import { Choice } from '@/components/ui/Choice';
import { Stack } from '@/components/ui/layout';
import { useStore } from '@/components/ui/useStore';
import {
  ASSIGNMENT_ID,
  type Assignment,
  LATEST_DRAW,
  MAX_TITLE_LENGTH,
  PLACES,
  PLAIN_ASSIGNMENT,
  oneLine,
  questionCount,
  titleOf,
} from '@/lib/assignment/assignment';
import {
  askableSteps,
  assignmentEntries,
  readAssignment,
  stepsOf,
  whyNotAskable,
  writeAssignment,
} from '@/lib/assignment/link';
import { laxQuestions } from '@/lib/assignment/laxness';
import { HEAD_STEPS } from '@/lib/exercises/tasks/headSteps';
import { STEP_WORDS } from '@/lib/exercises/tasks/headWords';
import { range } from '@/lib/linalg/matrix';
import { countOf } from '@/lib/scene/scene';
import { embedUrl, iframeSnippet } from '@/lib/site/embed';
import { siteUrl } from '@/lib/site/paths';
import { createStore } from '@/lib/site/store';
import { counted, listed } from '@/lib/site/words';
import { useScene } from '../session';
import { ExercisePicker, type Settable, type SettableChapter } from './ExercisePicker';
import { PracticeRuns } from './PracticeRuns';
import styles from './assign.module.css';

/** An assignment is longer than any frame, and scrolls inside this. */
const EMBED_HEIGHT = 800;
const ROUNDINGS = range(PLACES.most).map((index) => ({
  value: index + 1,
  label: counted(index + 1, 'decimal place'),
}));

/** The teacher's choices. Their scene is not used: the playground's is. */
const draft = createStore<Assignment<Settable>>({
  ...PLAIN_ASSIGNMENT,
  ask: HEAD_STEPS,
  varies: LATEST_DRAW,
});

interface Props {
  chapters: readonly SettableChapter[];
  onClose: () => void;
}

export default function AssignmentDialog({ chapters, onClose }: Props): ReactNode {
  const scene = useScene((whole) => whole);
  const choices = useStore(draft);
  // The address is the scene's, so the choices are kept only for the tab.
  useAddress({
    id: 'assignment-draft',
    inputs: draft,
    isMeant: () => false,
    leavesAddress: () => true,
    read: (fragment) => readAssignment(fragment, async () => chapters.flatMap(({ exercises }) => exercises)),
    write: writeAssignment,
    show: ({ state }) => draft.get() === draft.initial && draft.set(state),
  });

  const change = (part: Partial<Assignment<Settable>>): void => draft.set({ ...choices, ...part });
  const askable = askableSteps(scene);
  const ask = askable.filter((step) => choices.ask.includes(step));
  const varies = choices.varies && LATEST_DRAW;
  const assignment = { ...choices, title: oneLine(choices.title), scene, ask, varies };
  const isTitleTooLong = [...assignment.title].length > MAX_TITLE_LENGTH;
  const lax = laxQuestions(assignment);
  const count = questionCount(assignment);
  const page = siteUrl(`/${ASSIGNMENT_ID}/`) + writeAssignment(assignment);
  const barePage = embedUrl(ASSIGNMENT_ID, assignmentEntries(assignment));

  return (
    <Dialog title="Make an assignment" onClose={onClose}>
      <Stack className={styles.form}>
        <label className={styles.title}>
          Title
          <input
            className="field"
            placeholder="Assignment"
            aria-invalid={isTitleTooLong}
            value={choices.title}
            onChange={(event) => change({ title: event.target.value })}
          />
        </label>
        {isTitleTooLong && <Notice error>A title can have up to {MAX_TITLE_LENGTH} characters.</Notice>}

        <fieldset>
          <legend>Ask for</legend>
          <p className="tone-muted">
            <Text>
              {`From the playground: ${counted(countOf(scene, 'q'), 'query', 'queries')}, ${counted(countOf(scene, 'k'), 'key')}, ${counted(scene.heads, 'head')}, ${scene.scaled ? 'scaled by $√d_k$' : 'no scaling'}, ${scene.mask === 'causal' ? 'a causal' : scene.mask === 'none' ? 'no' : 'your own'} mask.`}
            </Text>
          </p>
          <div className={styles.steps}>
            {stepsOf(scene).map((step) => (
              <Checkbox
                key={step}
                checked={ask.includes(step)}
                disabled={!askable.includes(step)}
                onChange={(isOn) =>
                  change({
                    ask: HEAD_STEPS.filter((each) => (each === step ? isOn : choices.ask.includes(each))),
                  })
                }
              >
                {STEP_WORDS[step].title}
                {step.length === 1 && <Text>{`, $${STEP_WORDS[step].symbol}$`}</Text>}
              </Checkbox>
            ))}
          </div>
          {askable.length < stepsOf(scene).length && (
            <Notice>Some steps have no answer yet. {whyNotAskable(scene)}</Notice>
          )}
        </fieldset>
        <Choice
          name="Answers to"
          options={ROUNDINGS}
          value={choices.places}
          onChange={(places) => change({ places })}
        />
        {lax.length > 0 && (
          <Notice>
            With these numbers, the rounding lets a wrong answer pass in {listed(lax)}. Ask for more decimal
            places, or change the numbers.
          </Notice>
        )}
        <Checkbox checked={Boolean(varies)} onChange={(isOn) => change({ varies: isOn && LATEST_DRAW })}>
          Give each student their own numbers, from their name or id
        </Checkbox>
        {!varies && ask.length > 0 && (
          <Notice>
            Every student gets your numbers, and the playground shows the answers to anyone who opens them
            there.
          </Notice>
        )}
        <Checkbox checked={choices.needsId} onChange={(needsId) => change({ needsId })}>
          Require a student id or email, to match your gradebook
        </Checkbox>
        <PracticeRuns runs={choices.practice} onChange={(practice) => change({ practice })} />
        <ExercisePicker
          {...{ chapters }}
          chosen={choices.exercises}
          onChange={(exercises) => change({ exercises })}
        />

        {count === 0 && <Notice>Choose at least one question, and the link appears here.</Notice>}
        {count > 0 && !isTitleTooLong && (
          <LinkOffer
            label={`Link for students, with ${counted(count, 'question')}`}
            link={page}
            open="Open it as a student"
            embed={{ barePage, snippet: iframeSnippet(barePage, titleOf(assignment), EMBED_HEIGHT) }}
          />
        )}
        <p className="tone-muted">
          This is for practice: the page checks answers in the browser, so a determined student can find them.{' '}
          <SiteLink href="/teach/#read-the-class">Read the hand-ins on the Teach page</SiteLink>.
        </p>
      </Stack>
    </Dialog>
  );
}
