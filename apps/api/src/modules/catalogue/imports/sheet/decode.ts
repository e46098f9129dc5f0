import { isUtf8 } from 'node:buffer';
import { invalid } from '../../../../platform/errors';

// Node 20 decodes windows-1252 as Latin-1, which has control codes where these 32 letters are.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

const UTF8_SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/;

function utf16Order(content: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const mark = content.toString('hex', 0, 2);
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';
  // Without a mark, headings in Latin letters leave every other byte zero.
  const [first, second, third, fourth] = content;
  if (first && third && second === 0 && fourth === 0) return 'utf-16le';
  return second && fourth && first === 0 && third === 0 ? 'utf-16be' : undefined;
}

function fromWindows1252(line: string): string {
  return line.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
}

/** Line by line, since a file that was pasted together can be UTF-8 in part. */
function decodeMixed(content: Buffer): string {
  return content.toString('latin1').replace(/[^\r\n]+/g, (line) => {
    const bytes = Buffer.from(line, 'latin1');
    return UTF8_SEQUENCE.test(line) && isUtf8(bytes) ? bytes.toString() : fromWindows1252(line);
  });
}

/** A text file in any encoding that a spreadsheet saves, with plain line feeds. */
export function decodeText(content: Buffer): string {
  const order = utf16Order(content);
  const text = order
    ? new TextDecoder(order).decode(content)
    : isUtf8(content)
      ? content.toString()
      : decodeMixed(content);
  if (text.slice(0, 4096).split('\0').length > 3 || text.startsWith('%PDF')) {
    throw invalid('file', 'This file is not a spreadsheet. Save it as CSV UTF-8 or as .xlsx.');
  }
  // eslint-disable-next-line no-control-regex -- old programs end a file with Ctrl+Z
  return text.replace(/^\ufeff+|\x1a$/g, '').replace(/\r\r?\n|\r/g, '\n');
}
