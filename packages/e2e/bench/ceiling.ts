import { once } from 'node:events';
import { spawn } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePorts } from '@pallu/tooling/testing';
import type { Catalogue } from './catalogue';
import { connectTo, type Call, type Shop } from './load';
import { readsOf } from './pallu';

const SERVER = `
  const [file, port] = process.argv.slice(1);
  const answers = new Map(Object.entries(require(file)).map(([path, text]) => [path, Buffer.from(text)]));
  require('node:http')
    .createServer((request, response) => {
      const body = answers.get(request.url);
      response.writeHead(200, { 'content-type': 'application/json', 'content-length': body.length }).end(body);
    })
    .listen(port, '127.0.0.1', () => console.log('Ready'));`;

/** Bare node:http that gives Pallu's very answers from memory: what no Node server can beat. */
export async function startCeiling(
  call: Call,
  catalogue: Catalogue,
  folder: string,
): Promise<Omit<Shop, 'order'> & { stop(): void }> {
  const answers: Record<string, string> = {};
  const recording = readsOf(async (path) => {
    const answer = await call(path);
    answers[path] = String(answer.body);
    return answer;
  }, catalogue);
  for (let turn = 0; turn < catalogue.pieces.length; turn++)
    await Promise.all(Object.values(recording).map((read) => read(turn)));

  const file = join(folder, 'answers.json');
  await writeFile(file, JSON.stringify(answers));
  const [port] = await freePorts(1);
  const server = spawn(process.execPath, ['-e', SERVER, file, String(port)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.once('exit', () => server.kill());
  await once(server.stdout, 'data');
  return {
    ...readsOf(connectTo(`http://127.0.0.1:${String(port)}`), catalogue),
    stop: () => void server.kill(),
  };
}
