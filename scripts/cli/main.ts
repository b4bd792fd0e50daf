import { createServer } from 'node:http';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { installWeights } from '../weights/install';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { port: { type: 'string', default: '4173' }, from: { type: 'string' } },
});
if (positionals[0] === 'weights') {
  await installWeights({ from: values.from, directory: 'public/weights/full' }).catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
} else {
  createServer(sirv('out', { dev: true })).listen(Number(values.port), '127.0.0.1', () => {
    console.log(`QKV Atlas is at http://127.0.0.1:${values.port}/`);
  });
}
