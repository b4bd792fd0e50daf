import type { ReactNode } from 'react';
import { Text } from '@/components/ui/Text';
import { Disclosure } from '@/components/ui/Disclosure';
import { SiteLink } from '@/components/ui/SiteLink';
import { Panels } from '@/components/ui/layout';
import { embedPath } from '@/lib/site/embed';
import { CHAPTERS } from '../chapters';
import styles from './EmbedList.module.css';
import { EMBEDS, type Embed } from './catalogue';

function Links({ heading, embeds }: { heading: string; embeds: readonly Embed[] }): ReactNode {
  return (
    <div className="ui">
      <strong>{heading}</strong>
      <ul className={styles.links}>
        {embeds.map(({ id, title }) => (
          <li key={id}>
            <SiteLink href={embedPath(id)}>
              <Text>{title}</Text>
            </SiteLink>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function EmbedList(): ReactNode {
  return (
    <div>
      {CHAPTERS.map(({ slug, number, title }) => {
        const own = EMBEDS.filter(({ chapter }) => chapter === slug);
        return (
          <Disclosure key={slug} summary={`${number}. ${title}`}>
            <Panels count={2}>
              <Links heading="Figures" embeds={own.filter(({ kind }) => kind === 'figure')} />
              <Links heading="Exercises" embeds={own.filter(({ kind }) => kind === 'exercise')} />
            </Panels>
          </Disclosure>
        );
      })}
      <Disclosure summary="The playground, practice and assignments">
        <Links heading="Tools" embeds={EMBEDS.filter(({ chapter }) => chapter === undefined)} />
      </Disclosure>
    </div>
  );
}
