import { createRequire } from 'node:module';
import fonts from './fonts.json' with { type: 'json' };

const { regular, bold, ...OWN_FONTS } = fonts;

/** Devanagari is in the main font, but its letters join only in a run of their own. */
const SCRIPTS = ['Devanagari', ...Object.keys(OWN_FONTS)];

function runOf(script: string): string {
  // Urdu's words stay in one run, which is then set from right to left.
  const inside = script === 'Arabic' ? String.raw`|\p{scx=Arabic}| (?=\p{sc=Arabic})` : '';
  return String.raw`\p{sc=${script}}(?:[\p{sc=${script}}\u200c\u200d]${inside})*`;
}

const ANY_OTHER = `[^${SCRIPTS.map((script) => String.raw`\p{sc=${script}}`).join('')}]+`;
const RUNS = new RegExp([...SCRIPTS.map(runOf), ANY_OTHER].join('|'), 'gu');

const BY_SCRIPT = Object.entries(OWN_FONTS).map(([script, file]) => ({
  starts: new RegExp(String.raw`^\p{sc=${script}}`, 'u'),
  file,
}));

/** Text in runs of one script each: a font is chosen, and letters are joined, for one at a time. */
export function runsOf(text: string): string[] {
  return text.match(RUNS) ?? [];
}

const require = createRequire(import.meta.url);
const paths = new Map<string, string>();

/** The path of the font for one run. */
export function fontFor(run: string, isBold = false): string {
  const file = BY_SCRIPT.find(({ starts }) => starts.test(run))?.file ?? (isBold ? bold : regular);
  const path = paths.get(file) ?? require.resolve(`#fonts/${file}`);
  paths.set(file, path);
  return path;
}
