import { once } from 'node:events';
import { type RequestListener, type Server, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

function explain(error: NodeJS.ErrnoException, port: number, host: string): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop the program that has it, or choose another with --port ${port === 65535 ? port - 1 : port + 1}.`;
    case 'EACCES':
      return `This account may not use port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Use --host 0.0.0.0 to serve its whole network.`;
    default:
      return error.message;
  }
}

export async function listen(listener: RequestListener, port: number, host: string): Promise<Server> {
  const server = createServer(listener).listen(port, host);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Error(explain(error, port, host));
  });
  return server;
}

/** The addresses to type into a browser: one for each network, if the server listens on them all. */
export function originsOf(server: Server): string[] {
  const { address, port } = server.address() as AddressInfo;
  const everyAddress = (): string[] =>
    Object.values(networkInterfaces()).flatMap((list = []) =>
      list.filter(({ family }) => family === 'IPv4').map((entry) => entry.address),
    );
  const hosts = address === '0.0.0.0' || address === '::' ? everyAddress() : [address];
  return hosts.map((host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`);
}
