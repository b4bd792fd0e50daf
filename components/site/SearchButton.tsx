'use client';
import { type ReactNode, lazy, useState } from 'react';
import { LazyPart } from '@/components/frame/Guard';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';

const SearchDialog = lazy(() => import('./SearchDialog'));

export function SearchButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" aria-label="Search" title="Search" onClick={() => setOpen(true)}>
        <Icon name="search" />
      </Button>
      {isOpen && (
        <LazyPart what="The search">
          <SearchDialog onClose={() => setOpen(false)} />
        </LazyPart>
      )}
    </>
  );
}
