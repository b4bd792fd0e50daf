import { listen, originsOf } from '@/scripts/cli/listen';
import { siteServer } from '@/scripts/cli/site-server';

/** A static host on loopback, with the habits that real ones have. */
export async function startHost(site, { headers = {}, ignoresRange = false } = {}) {
  let serve = siteServer(site);
  const requests = [];
  const server = await listen(
    (request, response) => {
      requests.push(request.url);
      if (ignoresRange) delete request.headers.range;
      for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
      serve(request, response);
    },
    0,
    '127.0.0.1',
  );
  return {
    origin: originsOf(server)[0],
    requests,
    deploy: (next) => (serve = siteServer(next)),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
