import { createHash } from 'node:crypto';
import Papa from 'papaparse';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Answer } from './caller';

/** The words of each page. */
export async function pdfPages(bytes: Buffer): Promise<string[]> {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  return Promise.all(
    Array.from({ length: pdf.numPages }, async (_, index) => {
      const { items } = await (await pdf.getPage(index + 1)).getTextContent();
      return items
        .map((item) => item.str)
        .join(' ')
        .replace(/\s+/g, ' ');
    }),
  );
}

/** An answer as whoever asked would read it: a sheet's rows, a PDF's words, a picture's hash. */
export async function readable({ headers, body, bytes }: Answer): Promise<unknown> {
  const type = headers.get('content-type') ?? '';
  if (type.startsWith('application/pdf')) return pdfPages(bytes);
  if (type.startsWith('image/')) return createHash('sha256').update(bytes).digest('hex');
  if (type.startsWith('text/csv'))
    return Papa.parse(body, { header: true, skipEmptyLines: true }).data;
  return body;
}
