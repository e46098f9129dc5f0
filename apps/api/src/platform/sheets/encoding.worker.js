import { chardet } from 'jschardet';

/** Those that spreadsheets save in. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

/**
 * @param {{ content: Uint8Array, maxBytes: number }} sample
 * @returns {string | null}
 */
export default function encodingOf({ content, maxBytes }) {
  return chardet.detect(content, { includeEncodings: ENCODINGS, maxBytes }).encoding;
}
