import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { figuresIn } from './list-figures';

function folderWith(drawing) {
  const folder = mkdtempSync(join(tmpdir(), 'figures-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    join(folder, 'definitions.ts'),
    "export const shear = defineFigure(\r\n  'a-shear',\r\n  'A shear', {});",
  );
  writeFileSync(join(folder, 'drawings.tsx'), drawing);
  return folder;
}

it('finds a figure’s component by its name', () => {
  expect(figuresIn(folderWith('export const Shear = framed(shear, Drawing, {});'))).toEqual([
    { id: 'a-shear', component: 'Shear', file: 'drawings.tsx' },
  ]);
});

it('says which component is missing', () => {
  expect(() => figuresIn(folderWith('export function ShearValue() {}'))).toThrow(
    'exported component “Shear”',
  );
});
