import { type MouseEvent, type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import { Row, Stack } from '@/components/ui/layout';
import { download } from '@/lib/site/download';
import { planeAsPng, planeAsSvg, planeName } from './exportPlane';

const FORMATS = ['svg', 'png'] as const;

/** Offers each plane of the figure that it stands in, or else of the page, as SVG or PNG. */
export function SavePlanes(): ReactNode {
  const [planes, setPlanes] = useState<SVGSVGElement[]>();
  const [hasFailed, setFailed] = useState(false);

  function open({ currentTarget }: MouseEvent): void {
    const scope = currentTarget.closest('figure') ?? document;
    setPlanes([...scope.querySelectorAll<SVGSVGElement>('[data-plane-span] svg')]);
    setFailed(false);
  }

  async function save(plane: SVGSVGElement, format: (typeof FORMATS)[number]): Promise<void> {
    const file = `${planeName(plane).toLowerCase().replace(/\W+/g, '-')}.${format}`;
    if (format === 'svg') download(file, planeAsSvg(plane), 'image/svg+xml');
    else download(file, await planeAsPng(plane), 'image/png');
  }

  return (
    <>
      <Button onClick={open}>SVG or PNG</Button>
      {planes && (
        <Dialog title="Save a plane as a picture" onClose={() => setPlanes(undefined)}>
          <Stack>
            {planes.length === 0 &&
              'There is no plane on view. One is drawn wherever vectors have two entries.'}
            {planes.map((plane, index) => (
              <Row key={index} start>
                {FORMATS.map((format) => (
                  <Button
                    key={format}
                    aria-label={`${planeName(plane)} as ${format.toUpperCase()}`}
                    onClick={() => save(plane, format).catch(() => setFailed(true))}
                  >
                    {format.toUpperCase()}
                  </Button>
                ))}
                {planeName(plane)}
              </Row>
            ))}
            {hasFailed && (
              <Notice error>This browser could not draw the picture. Try the other format.</Notice>
            )}
          </Stack>
        </Dialog>
      )}
    </>
  );
}
