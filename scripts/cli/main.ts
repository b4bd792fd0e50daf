import { createServer } from 'node:http';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const { values } = parseArgs({ options: { port: { type: 'string', default: '4173' } } });
createServer(sirv('out', { dev: true })).listen(Number(values.port), '127.0.0.1', () => {
  console.log(`QKV Atlas is at http://127.0.0.1:${values.port}/`);
});
