import { Readable } from 'node:stream';
import { setImmediate as yieldToRequests } from 'node:timers/promises';

type Parts<Part> = Iterable<Part> | AsyncIterable<Part>;

/** A long answer that is made part by part, as fast as it is read, and lets other requests in between. */
export function streamOf(parts: Parts<string | Buffer>): Readable {
  async function* paced(): AsyncGenerator<string | Buffer> {
    for await (const part of parts) {
      yield part;
      await yieldToRequests();
    }
  }
  return Readable.from(paced(), { objectMode: false });
}

/** One JSON array, from batches that `encode` writes as arrays. */
export function jsonArrayOf<Batch>(
  batches: Parts<Batch>,
  encode: (batch: Batch) => Promise<string | Buffer>,
): Readable {
  async function* joined(): AsyncGenerator<string> {
    let before = '[';
    for await (const batch of batches) {
      const items = String(await encode(batch)).slice(1, -1);
      if (!items) continue;
      yield before + items;
      before = ',';
    }
    yield before === '[' ? '[]' : ']';
  }
  return streamOf(joined());
}
