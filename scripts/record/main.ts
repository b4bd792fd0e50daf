import { writeFile } from 'node:fs/promises';
import { openWholeModel } from '../weights/whole-model';
import { rounded, takeMeasurements } from './recording';

const FILE = new URL('../../components/figures/inside-gpt2/results.recorded.json', import.meta.url);

await writeFile(FILE, `${JSON.stringify(rounded(await takeMeasurements(await openWholeModel())))}\n`);
console.log(`Wrote ${FILE.pathname}`);
