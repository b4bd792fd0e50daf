/**
 * rehype-katex only warns about TeX that it cannot read, and draws it in red. This makes it a build error.
 * @returns {(tree: unknown, file: { path: string, messages: { source?: string, line?: number, cause?: unknown }[] }) => void}
 */
export default function failOnBadTex() {
  return (_tree, file) => {
    const problem = file.messages.find((message) => message.source === 'rehype-katex');
    if (problem) throw new Error(`Bad TeX in ${file.path}, line ${problem.line}: ${problem.cause}`);
  };
}
