// Runs before anything is installed, so it is plain JavaScript with no dependencies.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const isMissing = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) =>
    path !== '' && !optional && (installed[path]?.version !== version || !existsSync(path)),
);

if (isMissing) {
  console.log('Installing the dependencies. This happens once.');
  const { status } = spawnSync('npm ci --include=dev', { stdio: 'inherit', shell: true });
  process.exit(status ?? 1);
}
