import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';

const FONT_FILES = {
  regular: '@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf',
  bold: '@expo-google-fonts/noto-sans/600SemiBold/NotoSans_600SemiBold.ttf',
  tamil: '@expo-google-fonts/noto-sans-tamil/400Regular/NotoSansTamil_400Regular.ttf',
};

/** Runs of one script each: a font is chosen, and letters are joined, for one script at a time. */
const RUNS =
  /[\p{sc=Tamil}][\p{sc=Tamil}\u200c\u200d]*|[\p{sc=Devanagari}][\p{sc=Devanagari}\u200c\u200d]*|[^\p{sc=Tamil}\p{sc=Devanagari}]+/gu;
const LEADING = 1.45;

export const PAGE = { left: 40, right: 555, top: 44, bottom: 790 };

export interface Style {
  size?: number;
  bold?: boolean;
  colour?: string;
  align?: 'left' | 'right';
}

/** Sets wrapped text in Latin, Devanagari and Tamil on A4 pages. Lengths are points. */
export class Typesetter {
  readonly #pdf: PDFKit.PDFDocument;

  private constructor(pdf: PDFKit.PDFDocument) {
    this.#pdf = pdf;
  }

  static async open(title: string, createdAt: number): Promise<Typesetter> {
    // Loaded on first use: most days nobody asks for a PDF, and it takes tens of megabytes.
    const { default: PdfDocument } = await import('pdfkit');
    const pdf = new PdfDocument({
      size: 'A4',
      margin: 0,
      info: { Title: title, CreationDate: new Date(createdAt) },
    });
    const require = createRequire(import.meta.url);
    for (const [name, file] of Object.entries(FONT_FILES))
      pdf.registerFont(name, require.resolve(file));
    return new Typesetter(pdf);
  }

  height(text: string, width: number, style: Style = {}): number {
    return this.#wrap(text, width, style).length * (style.size ?? 9) * LEADING;
  }

  /** Returns the height at which the text ends. */
  write(text: string, x: number, y: number, width: number, style: Style = {}): number {
    const { size = 9, colour = '#2A211C', align } = style;
    const lines = this.#wrap(text, width, style);
    for (const [index, line] of lines.entries()) {
      let at = align === 'right' ? x + width - this.#measure(line, style) : x;
      for (const run of line.match(RUNS) ?? []) {
        this.#useFont(run, style)
          .fillColor(colour)
          .text(run, at, y + size * (1 + index * LEADING), {
            lineBreak: false,
            baseline: 'alphabetic',
          });
        at += this.#pdf.widthOfString(run);
      }
    }
    return y + lines.length * size * LEADING;
  }

  rule(y: number, colour = '#D9CFC2', from = PAGE.left): void {
    this.#pdf.moveTo(from, y).lineTo(PAGE.right, y).lineWidth(0.6).stroke(colour);
  }

  addPage(): void {
    this.#pdf.addPage();
  }

  finish(): Promise<Buffer> {
    this.#pdf.end();
    return buffer(this.#pdf);
  }

  #useFont(run: string, { size = 9, bold }: Style): PDFKit.PDFDocument {
    return this.#pdf.font(/\p{sc=Tamil}/u.test(run) ? 'tamil' : bold ? 'bold' : 'regular', size);
  }

  #measure(text: string, style: Style): number {
    return (text.match(RUNS) ?? []).reduce(
      (width, run) => width + this.#useFont(run, style).widthOfString(run),
      0,
    );
  }

  #wrap(text: string, width: number, style: Style): string[] {
    const fits = (line: string): boolean => this.#measure(line.trimEnd(), style) <= width;
    const letters = (word: string): string[] =>
      Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
    return text.split('\n').flatMap((paragraph) => {
      const words = paragraph.replace(/\p{Cc}/gu, ' ').match(/\S+\s*/g) ?? [];
      const lines: string[] = [];
      for (const piece of words.flatMap((word) => (fits(word) ? word : letters(word)))) {
        const last = lines.at(-1);
        if (last !== undefined && fits(last + piece)) lines[lines.length - 1] = last + piece;
        else lines.push(piece);
      }
      return lines.map((line) => line.trimEnd());
    });
  }
}
