const MP4_BRANDS = /^ftyp(isom|iso[2-6]|mp4[12]|avc1|M4V |dash)/;
const WEBM_SIGNATURE = '1a45dfa3';

/** Recognises by its first bytes a video that browsers can play. */
export function videoFormat(content: Buffer): 'mp4' | 'webm' | undefined {
  if (MP4_BRANDS.test(content.toString('latin1', 4, 12))) return 'mp4';
  return content.toString('hex', 0, 4) === WEBM_SIGNATURE ? 'webm' : undefined;
}
