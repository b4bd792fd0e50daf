// Runs every code sample, and checks that it prints what its `→` comments say it does. Then tries the notebook.
import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import {
  SAMPLE_TITLES,
  type SampleName,
  type SampleVersion,
  versionsOf,
} from '../../content/samples/samples';
import { PYTHON } from '../python';
import { type NotebookCase, TRIALS } from './notebook';

type Run = SpawnSyncReturns<string> & { unready?: string };

/** `unready` says why the code had no chance to run. */
function run(program: string, path: string, input?: string): Run {
  const env = { ...process.env, FORCE_COLOR: '0', PYTHON_COLORS: '0' };
  const result = spawnSync(program, [path], { encoding: 'utf8', env, input });
  const { error, stderr } = result;
  if (error)
    return { ...result, unready: `Could not start ${program}: ${error.message}. Set PYTHON to your Python.` };
  if (!stderr.includes('ModuleNotFoundError')) return result;
  const advice = `Install the libraries: ${PYTHON} -m pip install -r content/samples/requirements.txt`;
  return { ...result, unready: stderr + advice };
}

/** Node and Python space their lists differently. */
function unspaced(lines: string[]): string {
  return lines.map((line) => line.replaceAll(/\s/g, '')).join(' ');
}

function faultInSample({ language, path, code }: SampleVersion): string | undefined {
  const { unready, status, stdout, stderr } = run(language === 'python' ? PYTHON : process.execPath, path);
  if (unready || status !== 0) return unready ?? stderr;
  const promised = unspaced([...code.matchAll(/→ (.+)$/gm)].map((match) => match[1]));
  const printed = unspaced(stdout.trim().split('\n'));
  if (!promised) return 'It has no → comment to check.';
  return printed === promised ? undefined : `It printed ${printed}, but its comments say ${promised}.`;
}

function faultInTrial({ code, passes, error }: NotebookCase): string | undefined {
  const { unready, status, stdout, stderr } = run(PYTHON, '-', code);
  if (unready) return unready;
  const passed = stdout.match(/^Step \d passes/gm)?.length ?? 0;
  if (passed !== passes) return `${stderr}${passed} of its checks passed, where ${passes} should.`;
  if (error === undefined) return status === 0 ? undefined : stderr;
  const lastLine = stderr.trimEnd().split('\n').at(-1);
  return lastLine?.includes(error) ? undefined : `${stderr}That should say “${error}”.`;
}

function report(what: string, fault: string | undefined): void {
  console.log(`${fault === undefined ? 'ok    ' : 'FAILED'} ${what}`);
  if (fault === undefined) return;
  console.error(fault);
  process.exitCode = 1;
}

for (const name of Object.keys(SAMPLE_TITLES) as SampleName[]) {
  for (const version of versionsOf(name)) report(`${name} in ${version.library}`, faultInSample(version));
}
for (const trial of TRIALS) report(`the notebook ${trial.name}`, faultInTrial(trial));
