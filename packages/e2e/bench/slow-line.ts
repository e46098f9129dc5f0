import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/** A line between a browser and a server, on which everything arrives late. A browser's own throttle skips its preflights. */
export class SlowLine {
  /** Milliseconds there and back. */
  roundTrip = 0;

  #pass(from: Socket, to: Socket): void {
    const later = (work: () => void): void => void setTimeout(work, this.roundTrip / 2);
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => to.destroy());
  }

  /** Listens on one port, for a server that is on another. */
  async relay(port: string, serversPort: string): Promise<void> {
    const relay = createServer((browser) => {
      const server = connect(Number(serversPort), 'localhost');
      this.#pass(browser, server);
      this.#pass(server, browser);
    });
    await once(relay.listen(Number(port), 'localhost').unref(), 'listening');
  }
}
