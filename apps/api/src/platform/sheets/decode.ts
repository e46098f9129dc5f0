import { msg } from '@pallu/messages';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { invalid } from '../errors';

/** Those that spreadsheets save in. */
const includeEncodings = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

function notText(): never {
  throw invalid('file', msg('This file is not a spreadsheet. Save it as CSV UTF-8 or as .xlsx.'));
}

export function decodeText(content: Buffer): string {
  return iconv.decode(
    content,
    chardet.detect(content, { includeEncodings, maxBytes: Number.MAX_SAFE_INTEGER }).encoding ??
      notText(),
  );
}
