// Compiles the 8-bit product.
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const inFolder = (name: string): string =>
  fileURLToPath(new URL(`../../lib/model/weights/kernel/${name}`, import.meta.url));
const SOURCE = inFolder('product.as.ts');
const BINARY = inFolder('built/product.wasm');

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** It is compiled only if the source is newer. */
export function buildKernel(): Uint8Array<ArrayBuffer> {
  if (changedAt(BINARY) < changedAt(SOURCE)) {
    const compiler = createRequire(import.meta.url).resolve('assemblyscript/bin/asc.js');
    const options = ['-O3', '--runtime', 'stub', '--enable', 'simd', '--outFile', BINARY];
    execFileSync(process.execPath, [compiler, SOURCE, ...options], { stdio: 'inherit' });
  }
  return new Uint8Array(readFileSync(BINARY));
}
