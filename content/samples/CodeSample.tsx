import type { ReactNode } from 'react';
import { type ThemeRegistration, codeToTokens } from 'shiki';
import { CodeTabs } from '@/components/code/CodeTabs';
import { SAMPLE_TITLES, type SampleName, type SampleVersion, versionsOf } from './samples';

/** The site's own colours, so that both themes follow. Those of q, k and v are kept for q, k and v. */
const THEME: ThemeRegistration = {
  name: 'atlas',
  fg: 'var(--ink)',
  bg: 'var(--well)',
  settings: [
    { scope: ['comment', 'punctuation.definition.comment'], settings: { foreground: 'var(--muted)' } },
    { scope: ['keyword', 'storage', 'constant.language'], settings: { foreground: 'var(--accent)' } },
    { scope: ['keyword.operator'], settings: { foreground: 'var(--ink)' } },
    { scope: ['constant.numeric', 'string'], settings: { foreground: 'var(--wrong)' } },
  ],
};

/** Colours the variables q, k and v as the figures do. */
function withRoles(text: string): ReactNode[] {
  return text.split(/\b([qkv])\b/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <b key={index} className={`tone-${part}`}>
        {part}
      </b>
    ),
  );
}

async function highlight({ code, language }: SampleVersion): Promise<ReactNode> {
  const { tokens, fg } = await codeToTokens(code, { lang: language, theme: THEME });
  return tokens.flatMap((line, row) => [
    ...line.map(({ content, color, offset }) =>
      color === fg ? (
        withRoles(content)
      ) : (
        <span key={offset} style={{ color }}>
          {content}
        </span>
      ),
    ),
    row < tokens.length - 1 ? '\n' : '',
  ]);
}

/** A sample in each of its libraries, highlighted while the site is built. */
export async function CodeSample({ name }: { name: SampleName }): Promise<ReactNode> {
  const tabs = await Promise.all(
    versionsOf(name).map(async (version) => ({ label: version.library, code: await highlight(version) })),
  );
  return <CodeTabs title={SAMPLE_TITLES[name]} tabs={tabs} />;
}
