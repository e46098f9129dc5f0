import { expect, it } from 'vitest';
import { readCommand } from './arguments';

const read = (line) => readCommand(line.split(' ').filter(Boolean));

it.each([
  ['', { name: 'help' }],
  ['serve -h', { name: 'help' }],
  ['--version', { name: 'version' }],
  ['serve', { name: 'serve', parts: ['api', 'storefront', 'admin'] }],
  ['serve --only admin --only=api', { name: 'serve', parts: ['api', 'admin'] }],
  ['demo --only api', { name: 'demo', parts: ['api'] }],
])('reads "%s"', (line, command) => {
  expect(read(line)).toEqual(command);
});

it.each([
  ['start', 'no command "start"'],
  ['serve api', 'does not take "api"'],
  ['serve --fast', 'no option "fast"'],
  ['serve --only', '--only takes api, storefront or admin'],
  ['serve --only shop', '--only takes api, storefront or admin'],
  ['doctor --strict', '--strict is for backup and restore'],
  ['serve --shop one', 'does not take "--shop"'],
  ['upgrade --shop', '--shop takes a name'],
  ['upgrade --docker', '--docker is for setup'],
  ['setup --port 80', '--port takes a number'],
  ['demo --only admin', 'needs its api'],
])('refuses "%s"', (line, message) => {
  expect(() => read(line)).toThrow(message);
});
