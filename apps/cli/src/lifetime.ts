const GRACE = 20_000;

interface Closable {
  close(): Promise<void>;
}

export interface Lifetime {
  /** Has a server closed when the command stops, before those that were started earlier. */
  keep<Server extends Closable>(starting: Promise<Server>): Promise<Server>;
  stopping(): boolean;
  /** Closes everything and ends the process. */
  stop(exitCode: number): Promise<void>;
}

export function beginLifetime(): Lifetime {
  const servers: Promise<Closable | undefined>[] = [];
  let stopping = false;

  async function stop(exitCode: number): Promise<void> {
    // Under npm, Ctrl+C arrives twice: from the terminal, and passed on.
    if (stopping) return;
    stopping = true;
    setTimeout(() => {
      console.error('Stopped without waiting any longer for work under way.');
      process.exit(1);
    }, GRACE);
    while (servers.length > 0) await (await servers.pop())?.close();
    process.exit(exitCode);
  }

  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void stop(0));

  return {
    keep(starting) {
      servers.push(starting.catch(() => undefined));
      return starting;
    },
    stopping: () => stopping,
    stop,
  };
}
