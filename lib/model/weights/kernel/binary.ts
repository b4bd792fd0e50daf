import { missingScript } from '@/lib/site/missingScript';

/** In a worker. The build compiles it, and the bundler copies it beside the scripts. */
export async function fetchKernel(): Promise<ArrayBuffer> {
  const { href } = new URL('./built/product.wasm', import.meta.url);
  const response = await fetch(new URL(href, location.origin)).catch(() => undefined);
  if (response?.headers.get('content-type')?.includes('html') || !response?.ok)
    throw await missingScript('The light model’s WebAssembly');
  return response.arrayBuffer();
}
