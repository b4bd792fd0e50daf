// The lab's inputs, with their undo history, in step with the address.
import { useAddress } from '@/components/frame/useAddress';
import { useStore } from '@/components/ui/useStore';
import type { ModelId } from '@/lib/model/config';
import type { Edit } from '@/lib/model/edits';
import { DEFAULT_INPUTS, type LabInputs } from '@/lib/model/formats/link';
import type { HeadIndex } from '@/lib/model/heads';
import type { Precision } from '@/lib/model/provenance';
import { EXPERIMENTS, type Experiment } from '@/lib/model/recorded/experiments';
import { chooseModel } from '@/lib/model/worker/client';
import { type History, record, redo, startHistory, undo } from '@/lib/site/history';
import { createStore } from '@/lib/site/store';
import { type LabState, readLabState, viewOf, withModel, writeLabState } from './aside';

interface Session {
  history: History<LabState>;
  /** What could not be used of the link. */
  faults: readonly string[];
  /** False in the exported HTML, which cannot know the link. */
  isLinkRead: boolean;
}

export function inputsOf({ text, layer, head, query, key, word, against }: Experiment): Partial<LabInputs> {
  return {
    texts: [text],
    layer,
    head,
    isHeadChosen: true,
    query,
    key,
    word,
    against,
    edits: [],
    sentence: undefined,
  };
}

/** With no link, the lab opens on its first example. */
const OPENING: LabState = { ...DEFAULT_INPUTS, ...inputsOf(EXPERIMENTS[0]), predict: true, aside: {} };

export const session = createStore<Session>({
  history: startHistory(OPENING),
  faults: [],
  isLinkRead: false,
});

session.subscribe(() => chooseModel(session.get().history.present.model));

function setHistory(history: Session['history']): void {
  session.set({ history, faults: [], isLinkRead: true });
}

/** A change of what is looked at, which Undo passes over. */
export function look(change: Partial<LabInputs>): void {
  const { history } = session.get();
  setHistory({ ...history, present: { ...history.present, ...change } });
}

export function chooseHead(place: Partial<Pick<LabInputs, 'layer' | 'head'>>): void {
  look({ ...place, isHeadChosen: true });
}

/** The reader did not do this, so the link's faults stay on show. */
export function followHead({ layer, head }: HeadIndex): void {
  const { history, ...rest } = session.get();
  session.set({ ...rest, history: { ...history, present: { ...history.present, layer, head } } });
}

/** A change that can be undone. Those of one `run`, such as a drag, are undone together. */
export function change(inputs: Partial<LabState>, run?: string): void {
  const { history } = session.get();
  setHistory(
    record(history, { ...history.present, ...inputs }, run ? { name: run, at: Date.now() } : undefined),
  );
}

export function addEdit(edit: Edit): void {
  change({ edits: [...session.get().history.present.edits, edit] });
}

export function switchModel(model: ModelId): void {
  change(withModel(session.get().history.present, model));
}

export function choosePrecision(precision: Precision): void {
  look({ precision });
}

/** The precision and the open tabs stay as they are. */
export function travel(direction: 'undo' | 'redo'): void {
  const { history } = session.get();
  setHistory((direction === 'undo' ? undo : redo)(history));
  look(viewOf(history.present));
}

/** One component of the page calls it. */
export function useSession(): Session {
  useAddress({
    id: 'lab',
    inputs: { get: () => session.get().history.present, subscribe: session.subscribe },
    read: readLabState,
    write: writeLabState,
    show({ state, faults }, isFirst) {
      const history = isFirst ? startHistory(state) : record(session.get().history, state);
      session.set({ history, faults, isLinkRead: true });
    },
    onArrival: () => session.set({ ...session.get(), isLinkRead: true }),
  });
  return useStore(session);
}
