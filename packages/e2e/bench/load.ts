import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from 'undici';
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

export interface Answer {
  body: Buffer;
  headers: Record<string, string | string[] | undefined>;
}

export type Call = (
  path: string,
  json?: object,
  headers?: Record<string, string>,
) => Promise<Answer>;

export function connectTo(origin: string): Call {
  const pool = new Pool(origin, { connections: CONNECTIONS + 4 });
  return async (path, json, extra) => {
    const { statusCode, headers, body } = await pool.request({
      path,
      method: json ? 'POST' : 'GET',
      body: json && JSON.stringify(json),
      headers: { ...(json && { 'content-type': 'application/json' }), ...extra },
    });
    const bytes = Buffer.from(await body.arrayBuffer());
    check(statusCode < 300, bytes);
    return { body: bytes, headers };
  };
}

export function check(isRight: boolean, body: Buffer): void {
  if (!isRight) throw new Error(`A wrong answer: ${body.toString('utf8', 0, 600)}`);
}

/** Scans rather than parses, so that the client leaves the cores to the server. */
export function checkPieces(body: Buffer, pieces: Piece[]): void {
  let at = 0;
  for (const { slug } of pieces) {
    at = body.indexOf(`"slug":"${slug}"`, at) + 1;
    check(at > 0, body);
  }
  check(!body.includes('"slug":', at), body);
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
  await sleep(30_000);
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
