import { invalid } from '../../../../platform/errors';

/** Those that spreadsheets save in. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

// eslint-disable-next-line no-control-regex -- old programs end a file with Ctrl+Z
const END_MARKS = /^\ufeff+|\x1a$/g;

/** A text file, with plain line feeds. */
export async function decodeText(content: Buffer): Promise<string> {
  // On first use, since the detector's tables are large.
  const [{ chardet }, { default: iconv }] = await Promise.all([
    import('jschardet'),
    import('iconv-lite'),
  ]);
  const { encoding } = chardet.detect(content, {
    includeEncodings: ENCODINGS,
    maxBytes: content.length,
  });
  if (!encoding)
    throw invalid('file', 'This file is not a spreadsheet. Save it as CSV UTF-8 or as .xlsx.');
  return iconv
    .decode(content, encoding)
    .replace(END_MARKS, '')
    .replace(/\r\r?\n|\r/g, '\n');
}
