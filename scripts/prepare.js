// npm runs `prepare` before packing and when installing from a git URL, which both need the site built.
// It also runs it on a plain install in a checkout, which does not.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';

const { npm_command: command = '', INIT_CWD: startedIn = '.' } = process.env;
const isStartedHere = (realpathSync(startedIn) + sep).startsWith(realpathSync('.') + sep);

if (!isStartedHere || ['pack', 'publish'].includes(command)) {
  // The build's log goes to standard error, so that `npm pack` prints only the tarball's name.
  const { status } = spawnSync('npm run build:package', { stdio: ['ignore', 2, 2], shell: true });
  process.exit(status ?? 1);
}
