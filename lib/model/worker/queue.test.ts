import { expect, test } from 'vitest';
import { RequestQueue } from './queue';

const settle = () => new Promise((resolve) => setTimeout(resolve, 5));

/** A queue whose requests are answered by hand. */
function openQueue() {
  const [queue, sent] = [new RequestQueue(), new Map()];
  function ask(question, request = {}, job = {}, source = 'model') {
    const send = ({ onProgress }) => new Promise((answer) => sent.set(question, { answer, onProgress }));
    return queue.inTurn([question, { texts: [], ...request }], source, job, send);
  }
  return { ask, sent, order: () => settle().then(() => [...sent.keys()]) };
}

test('the most urgent request goes first, whichever was made first, and the others are told its progress', async () => {
  const { ask, sent, order } = openQueue();
  const heard = [];
  void ask('matrices', { layer: 9 });
  void ask('patterns', {}, { onProgress: (progress) => heard.push(progress) });
  void ask('nextWord');
  void ask('plane', {}, {}, 'recording');
  expect(await order()).toEqual(['plane']);
  sent.get('plane').answer();
  expect(await order()).toEqual(['plane', 'nextWord']);
  sent.get('nextWord').onProgress({ phase: 'compute', done: 1, total: 12 });
  expect(heard).toEqual([{ phase: 'compute', done: 1, total: 12 }]);
  sent.get('nextWord').answer();
  expect(await order()).toEqual(['plane', 'nextWord', 'patterns']);
});

test('only a request for layer 0 passes a download, and one that is dropped is never sent', async () => {
  const { ask, sent, order } = openQueue();
  const job = new AbortController();
  void ask('nextWord');
  void ask('patterns', { lastLayer: 0 });
  const dropped = ask('run', { layer: 9 }, { signal: job.signal });
  void ask('continuation');
  await order();
  sent.get('nextWord').onProgress({ phase: 'download', done: 0, total: 1e8 });
  expect(await order()).toEqual(['nextWord', 'patterns']);
  job.abort();
  await expect(dropped).rejects.toThrow(/abort/i);
  sent.get('nextWord').answer();
  expect(await order()).toEqual(['nextWord', 'patterns', 'continuation']);
});

test('a request in the other precision waits until the worker has finished', async () => {
  const { ask, sent, order } = openQueue();
  void ask('patterns');
  await order();
  void ask('nextWord', { precision: 'light' });
  expect(await order()).toEqual(['patterns']);
  sent.get('patterns').answer();
  expect(await order()).toEqual(['patterns', 'nextWord']);
});
