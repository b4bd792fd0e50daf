import type { MatrixKey } from '../scene';

const TOKEN_NAMES = new Map<string, MatrixKey>([
  ['x', 'x'],
  ['inputs', 'x'],
  ['embeddings', 'x'],
  ['memory', 'memory'],
]);

/** The matrix of a head that a name stands for, as books and code write it: `W_Q`, `Wq`, `W^{Q}`, `w_query`. */
export function keyNamed(name: string): MatrixKey | undefined {
  const letters = name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\\[a-z]+|[\s_^{}]/g, '');
  const [, kind, role] =
    /^([wb]?)(q(?:uery|ueries)?|k(?:eys?)?|v(?:alues?)?|(?<=.)o(?:ut|utput)?)$/.exec(letters) ?? [];
  return role ? ((kind + role[0]) as MatrixKey) : TOKEN_NAMES.get(letters);
}
