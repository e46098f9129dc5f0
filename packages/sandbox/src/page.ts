import { escapeHtml } from '@pallu/rules';
import type { FastifyReply } from 'fastify';

/** Markup that is safe to send; everything else put into `html` is escaped. */
export interface Markup {
  markup: string;
}

type Content = string | Markup | Markup[];

function render(content: Content): string {
  if (typeof content === 'string') return escapeHtml(content);
  return Array.isArray(content) ? content.map(render).join('') : content.markup;
}

export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return { markup: parts.map((part, index) => part + render(contents[index] ?? '')).join('') };
}

const STYLES = `
  * { box-sizing: border-box; }
  body { margin: 0; background: #fbf8f3; color: #2a211c; font: 16px/1.55 system-ui, sans-serif; }
  header { padding: 8px 20px; background: #1f2a44; color: #fff; font-size: 14px; text-align: center; }
  main { max-width: 680px; margin: 0 auto; padding: 32px 20px; overflow-wrap: anywhere; }
  h1 { margin: 0 0 16px; font: 500 32px/1.2 Georgia, serif; }
  a { color: #7a1f2b; }
  small { display: block; color: #6b5e54; font-size: 14px; }
  ul { margin: 0; padding: 0; list-style: none; }
  li a { display: block; padding: 14px 0; border-top: 1px solid #ddd2c3; text-decoration: none; }
  pre { font: inherit; white-space: pre-wrap; }
  iframe { width: 100%; height: 70vh; margin-top: 16px; border: 1px solid #ddd2c3; background: #fff; }
  form { display: grid; gap: 12px; margin-top: 24px; }
  input, button { min-height: 48px; padding: 0 16px; border: 1px solid #8c7f73; font: inherit; }
  input[type='checkbox'] { min-height: 0; width: 24px; height: 24px; vertical-align: middle; }
  button { background: none; color: inherit; cursor: pointer; }
  button:first-of-type { border-color: #7a1f2b; background: #7a1f2b; color: #fff; }
  [role='alert'] { padding: 12px 16px; background: #f6e3e1; color: #7a1f2b; }
`;

export interface Page {
  title: string;
  /** Says what this stands in for, so that nobody takes it for the real thing. */
  notice: string;
  body: Markup;
}

export function sendPage(reply: FastifyReply, { title, notice, body }: Page): FastifyReply {
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${title}</title>
        <style>
          ${{ markup: STYLES }}
        </style>
      </head>
      <body>
        <header>${notice}</header>
        <main>
          <h1>${title}</h1>
          ${body}
        </main>
      </body>
    </html>`;
  return reply.type('text/html; charset=utf-8').send(page.markup);
}
