import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { EmbedPage } from '@/content/embeds/EmbedPage';
import { EMBEDS, embedById } from '@/content/embeds/catalogue';
import { plainText } from '@/lib/exercises/markup';

interface Props {
  params: Promise<{ id: string }>;
}

export const dynamicParams = false;

export function generateStaticParams(): { id: string }[] {
  return EMBEDS.map(({ id }) => ({ id }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const title = plainText(embedById((await params).id).title);
  return { title, description: `“${title}” from QKV Atlas, on a page of its own.`, robots: { index: false } };
}

export default async function Embed({ params }: Props): Promise<ReactNode> {
  return <EmbedPage embed={embedById((await params).id)} />;
}
