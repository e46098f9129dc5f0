import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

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

  /** Gives the rule by which Chromium reaches this origin over the line. */
  async relay(url: string): Promise<string> {
    const { port } = new URL(url);
    const relay = createServer((browser) => {
      const server = connect(Number(port), 'localhost');
      this.#pass(browser, server);
      this.#pass(server, browser);
    });
    await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
    return `MAP localhost:${port} 127.0.0.1:${(relay.address() as AddressInfo).port}`;
  }
}
