import { lookup } from 'node:dns/promises';
import { createServer } from 'node:net';
import { CommandError } from '../command-error';

/** The error code of trying to listen there, if that fails. */
function tryListening(host: string, port: number): Promise<string | undefined> {
  return new Promise((resolve) => {
    const server = createServer();
    server.once('error', (error: NodeJS.ErrnoException) => resolve(error.code));
    server.listen(port, host, () => server.close(() => resolve(undefined)));
  });
}

export async function isPortFree(host: string, port: number): Promise<boolean> {
  return (await tryListening(host, port)) === undefined;
}

/** Tries every IP of the host: a browser may pick the one that another program holds. */
export async function checkPort(host: string, port: number, variable: string): Promise<void> {
  const ips = await lookup(host, { all: true }).catch(() => []);
  const failures: (string | undefined)[] = [];
  for (const { address: ip } of ips) failures.push(await tryListening(ip, port));

  if (failures.includes('EADDRINUSE')) {
    throw new CommandError(
      `Port ${port} is already in use: stop the program that has it, or set ${variable} to another port.`,
    );
  }
  if (failures.includes('EACCES')) {
    throw new CommandError(`This user may not listen on port ${port}: set ${variable} to another.`);
  }
  if (!failures.includes(undefined)) {
    throw new CommandError(`HOST must be an address of this machine, and "${host}" is not.`);
  }
}

/** Where this machine reaches a server of its own, without the proxy. */
export function localUrl(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
