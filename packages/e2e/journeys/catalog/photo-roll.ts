import sharp from 'sharp';

const DYES = {
  Red: '#b0121f',
  Blue: '#1f3f9a',
  Green: '#12603a',
  Yellow: '#e3b312',
  Purple: '#5a2378',
  Black: '#1b191a',
};
const START = Date.parse('2026-11-02T10:00:00Z');

export const COLOUR_NAMES = Object.keys(DYES);

export interface Photo {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

/** Cloth before a wall, as a camera saves it. Its time is in the file, which no two share. */
async function photoOf(colour: string, seconds: number): Promise<Photo> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="180"><rect width="120" height="180" fill="#efe6da"/>
    <path d="M50 15h20l35 150H15z" fill="${DYES[colour as keyof typeof DYES]}"/></svg>`;
  const DateTimeOriginal = new Date(START + seconds * 1000)
    .toISOString()
    .slice(0, 19)
    .replaceAll('-', ':')
    .replace('T', ' ');
  const buffer = await sharp(Buffer.from(svg))
    .withExif({ IFD2: { DateTimeOriginal } })
    .jpeg()
    .toBuffer();
  return { name: 'image.jpg', mimeType: 'image/jpeg', buffer };
}

/** Pieces of each colour in turn, shot a minute apart, with this many quick shots of each. */
export function photoRoll(shotsOfEach: number[]): Promise<Photo[]> {
  return Promise.all(
    shotsOfEach.flatMap((shots, piece) =>
      Array.from({ length: shots }, (_, shot) =>
        photoOf(COLOUR_NAMES[piece % COLOUR_NAMES.length] ?? '', piece * 60 + shot * 4),
      ),
    ),
  );
}
