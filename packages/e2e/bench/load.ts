import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pool, util, type Dispatcher } from 'undici';
import type { Piece, Search } from './catalogue';

const CONNECTIONS = 16;

/** One unit of work, which throws unless its answer is right. */
export type Work = (turn: number) => Promise<unknown>;

export interface Shop {
  listing: Work;
  product: Work;
  search: Work;
  order: Work;
}

/** Uploads a photograph, and asks for it in each size. */
export type ShowPicture = (photo: Blob) => Promise<void>;

export interface Answer {
  body: Buffer;
  headers(): Record<string, string | string[] | undefined>;
}

export type Call = (
  path: string,
  json?: object,
  headers?: Record<string, string>,
) => Promise<Answer>;

export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, body: Buffer) {
    super(wrongAnswer(body).message);
    this.status = status;
  }
}

/** Through undici's lowest layer: its streams cost the client as much as an answer costs the server. */
export function connectTo(origin: string, connections = CONNECTIONS + 4): Call {
  const pool = new Pool(origin, { connections });
  return (path, json, extra) =>
    new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let status = 0;
      let rawHeaders: Buffer[] = [];
      const request: Dispatcher.DispatchOptions = {
        path,
        method: json ? 'POST' : 'GET',
        body: json && JSON.stringify(json),
        headers: { ...(json && { 'content-type': 'application/json' }), ...extra },
      };
      pool.dispatch(request, {
        onConnect: () => undefined,
        onError: reject,
        onHeaders(...head) {
          [status, rawHeaders] = head;
          return true;
        },
        onData: (chunk) => chunks.push(chunk) > 0,
        onComplete() {
          const body = chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks);
          if (status < 300) resolve({ body, headers: () => util.parseHeaders(rawHeaders) });
          else reject(new Refusal(status, body));
        },
      });
    });
}

function wrongAnswer(body: Buffer): Error {
  return new Error(`A wrong answer: ${body.toString('utf8', 0, 600)}`);
}

export function check(isRight: boolean, body: Buffer): void {
  if (!isRight) throw wrongAnswer(body);
}

/** Scans rather than parses, so that the client leaves the cores to the server. */
export function checkPieces(body: Buffer, pieces: Piece[]): void {
  const found = body.toString('latin1').match(/"slug":"[^"]*"/g) ?? [];
  check(
    found.length === pieces.length &&
      pieces.every(({ slug }, place) => found[place] === `"slug":"${slug}"`),
    body,
  );
}

export function checkFound(body: Buffer, { words }: Search): void {
  const start = body.indexOf('"slug":"');
  const first = body.toString('utf8', start, body.indexOf('",', start));
  check(start >= 0 && words.every((word) => first.includes(word)), body);
}

/** Units of work a second, after a warm-up that lasts as long. */
export async function rateOf(
  work: Work,
  seconds: number,
  connections = CONNECTIONS,
): Promise<number> {
  let turn = 0;
  async function runFor(milliseconds: number): Promise<number> {
    const [first, start] = [turn, performance.now()];
    await Promise.all(
      Array.from({ length: connections }, async () => {
        while (performance.now() - start < milliseconds) await work(turn++);
      }),
    );
    return ((turn - first) * 1000) / (performance.now() - start);
  }
  await runFor(seconds * 1000);
  return runFor(seconds * 1000);
}

/** Repeats `background`, at most once in `interval` milliseconds, until `work` is done. */
export async function during<Result>(
  background: Work,
  interval: number,
  work: Promise<Result>,
): Promise<Result> {
  const state = { done: false };
  const repeating = async (): Promise<void> => {
    for (let turn = 0; !state.done; turn++) await Promise.all([background(turn), sleep(interval)]);
  };
  const [result] = await Promise.all([work.finally(() => (state.done = true)), repeating()]);
  return result;
}

/** A process's resident megabytes, now or at their peak. Linux only. */
export function megabytesOf(pid: number | undefined, figure: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  return (
    Number(
      new RegExp(`${figure}:\\s+(\\d+)`).exec(
        readFileSync(`/proc/${String(pid)}/status`, 'utf8'),
      )?.[1],
    ) / 1024
  );
}

export async function idleMegabytesOf(...pids: (number | undefined)[]): Promise<number> {
  // V8 gives memory back after about half a minute of quiet.
  await sleep(60_000);
  return pids.reduce<number>((total, pid) => total + megabytesOf(pid), 0);
}

export function printTable(header: string[], rows: (string | number)[][]): void {
  const show = (cell: string | number): string =>
    typeof cell === 'string' ? cell : cell.toLocaleString('en', { maximumSignificantDigits: 3 });
  console.log(
    [
      '',
      ...[header, header.map(() => '---'), ...rows].map(
        (cells) => `| ${cells.map(show).join(' | ')} |`,
      ),
    ].join('\n'),
  );
}
