import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Renderer } from '../src/data/rendering';

export interface Build {
  /** index.html, without its title, scripts and style sheet. */
  shell: string;
  styles: string;
  /** Every script that a screen needs, so that they are all asked for at once. */
  scriptsFor: (file: string | undefined) => string[];
  /** Its URL, if the language needs one. */
  catalogueOf: (language: string) => string[];
  /** The app as built for the server. It is loaded for the first page, which keeps an idle shop small. */
  renderer: () => Promise<Renderer>;
}

type Manifest = Record<string, { file: string; imports?: string[] } | undefined>;

const SCRIPT_TAGS = /<script type="module".*<\/script>|<link rel="modulepreload"[^>]*>/g;
const STYLE_LINK = /<link rel="stylesheet"[^>]* href="([^"]+)"[^>]*>/;

export async function readBuild(distDir: string): Promise<Build> {
  const read = (path: string): Promise<string> => readFile(join(distDir, path), 'utf8');
  const html = await read('index.html');
  const manifest = JSON.parse(await read('.vite/manifest.json')) as Manifest;
  const rendererUrl = pathToFileURL(join(distDir, '.server/render.mjs')).href;
  const assets = await readdir(join(distDir, 'assets'));
  const sheet = STYLE_LINK.exec(html)?.[1];

  function withImports(name: string, found = new Set<string>()): Set<string> {
    const chunk = manifest[name];
    if (chunk && !found.has(chunk.file)) {
      found.add(chunk.file);
      for (const imported of chunk.imports ?? []) withImports(imported, found);
    }
    return found;
  }

  return {
    shell: html
      .replace(SCRIPT_TAGS, '')
      .replace(STYLE_LINK, '')
      .replace(/<title>.*<\/title>/, ''),
    styles: sheet ? await read(sheet) : '',
    catalogueOf: (language) =>
      assets
        .filter((name) => name.startsWith(`words-${language}-`) && name.endsWith('.json'))
        .map((name) => `/assets/${name}`),
    renderer: async () => ((await import(rendererUrl)) as { default: Renderer }).default,
    scriptsFor: (screenFile) =>
      [...withImports(`src/routes/${screenFile ?? ''}.tsx`, withImports('index.html'))].map(
        (file) => `/${file}`,
      ),
  };
}
