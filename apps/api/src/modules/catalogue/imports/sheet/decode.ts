import { invalid } from '../../../../platform/errors';

/** Those that spreadsheets save in. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

// eslint-disable-next-line no-control-regex -- old programs end a file with Ctrl+Z
const END_MARKS = /^\ufeff+|\x1a$/g;

/** UTF-8's curly quotes, accents, rupee sign and Indian letters, when read as Windows-1252. */
const GARBLED = /â€|â‚¹|Ã[\xa0-\xbf]|à[\xa4-\xb7]/;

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
  const text = iconv.decode(content, encoding);
  if (!/^utf/i.test(encoding) && GARBLED.test(text)) {
    throw invalid(
      'file',
      'This file mixes UTF-8 with Windows-1252, so some letters would be garbled. Save it again as CSV UTF-8 or as .xlsx.',
    );
  }
  return text.replace(END_MARKS, '').replace(/\r\r?\n|\r/g, '\n');
}
