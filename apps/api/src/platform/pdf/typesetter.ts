import { buffer } from 'node:stream/consumers';
import JsBarcode from 'jsbarcode';
import { fontFor, runsOf } from './scripts';

const LEADING = 1.45;
const INK = '#2A211C';
/** No font here has them, and a box in a gift message is worse than a gap. */
const EMOJI =
  /(?![©®™])(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\ufe0f|\u20e3)\u200d?/gu;

export const PAPERS = ['a4', '4x6'] as const;
export type Paper = (typeof PAPERS)[number] | '50x25';

/** Where on a page the writing goes. */
interface Frame {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A label printer's page is laid out larger and then shrunk, so that one set of type sizes serves both. */
const SHEETS: Record<Paper, Frame & { size: [number, number]; scale: number }> = {
  a4: { size: [595.28, 841.89], scale: 1, left: 40, right: 555, top: 44, bottom: 790 },
  '4x6': { size: [288, 432], scale: 0.8, left: 14, right: 346, top: 14, bottom: 526 },
  '50x25': { size: [141.73, 70.87], scale: 1, left: 0, right: 141, top: 0, bottom: 70 },
};

export interface Style {
  size?: number;
  bold?: boolean;
  colour?: string;
  align?: 'left' | 'right' | 'centre';
}

/** Sets wrapped text in Latin and India's scripts, with rules, pictures and barcodes. Lengths are points. */
export class Typesetter implements Frame {
  readonly paper: Paper;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly #pdf: PDFKit.PDFDocument;

  private constructor(pdf: PDFKit.PDFDocument, paper: Paper) {
    this.#pdf = pdf;
    this.paper = paper;
    ({ left: this.left, right: this.right, top: this.top, bottom: this.bottom } = SHEETS[paper]);
    this.addPage();
  }

  static async open(title: string, createdAt: number, paper: Paper = 'a4'): Promise<Typesetter> {
    // Loaded on first use: it takes tens of megabytes.
    const { default: PdfDocument } = await import('pdfkit');
    // eslint-disable-next-line pallu/words -- as PDF spells them
    const info = { Title: title, CreationDate: new Date(createdAt) };
    return new Typesetter(new PdfDocument({ autoFirstPage: false, info }), paper);
  }

  get width(): number {
    return this.right - this.left;
  }

  height(text: string, width: number, style: Style = {}): number {
    return this.#wrap(text, width, style).length * (style.size ?? 9) * LEADING;
  }

  /** Returns the height at which the text ends. */
  write(text: string, x: number, y: number, width: number, style: Style = {}): number {
    const { size = 9, colour = INK, align = 'left' } = style;
    const lines = this.#wrap(text, width, style);
    for (const [index, line] of lines.entries()) {
      let at = x + (width - this.#measure(line, style)) * { left: 0, centre: 0.5, right: 1 }[align];
      for (const run of runsOf(line)) {
        this.#useFont(run, style)
          .fillColor(this.#printable(colour))
          .text(run, at, y + size * (1 + index * LEADING), {
            lineBreak: false,
            baseline: 'alphabetic',
            // Given features, pdfkit shapes the run whole. Word by word, Urdu's would stand in reverse.
            ...(/\p{sc=Arabic}/u.test(run) && { features: [] }),
          });
        at += this.#pdf.widthOfString(run);
      }
    }
    return y + lines.length * size * LEADING;
  }

  rule(y: number, colour = '#D9CFC2', from = this.left): void {
    this.#pdf.moveTo(from, y).lineTo(this.right, y).lineWidth(0.6).stroke(this.#printable(colour));
  }

  box(x: number, y: number, width: number, height: number): void {
    this.#pdf.rect(x, y, width, height).lineWidth(1).stroke(this.#printable(INK));
  }

  /** A JPEG or PNG, as large as fits. */
  picture(content: Buffer, x: number, y: number, width: number, height: number): void {
    this.#pdf.image(content, x, y, { fit: [width, height] });
  }

  /** Code 128, centred, of printable ASCII. */
  barcode(text: string, x: number, y: number, width: number, height: number): void {
    const drawn: { encodings?: { data: string }[] } = {};
    JsBarcode(drawn, text, { format: 'CODE128' });
    const modules = drawn.encodings?.[0]?.data ?? '';
    // Whole dots of a 203 dpi printer, so that no bar is rounded wider than its neighbour.
    const dot = 72 / 203 / SHEETS[this.paper].scale;
    const step = dot * Math.min(5, Math.floor(width / (modules.length + 20) / dot));
    const start = x + (width - modules.length * step) / 2;
    for (const { index, 0: bar } of modules.matchAll(/1+/g))
      this.#pdf.rect(start + index * step, y, bar.length * step, height);
    this.#pdf.fill('#000000');
  }

  addPage(): void {
    const { size, scale } = SHEETS[this.paper];
    this.#pdf.addPage({ size, margin: 0 }).scale(scale);
  }

  finish(): Promise<Buffer> {
    this.#pdf.end();
    return buffer(this.#pdf);
  }

  #useFont(run: string, { size = 9, bold }: Style): PDFKit.PDFDocument {
    return this.#pdf.font(fontFor(run, bold), size);
  }

  /** A thermal printer turns any tint into speckles. */
  #printable(colour: string): string {
    return this.paper === 'a4' ? colour : '#000000';
  }

  #measure(text: string, style: Style): number {
    return runsOf(text).reduce(
      (width, run) => width + this.#useFont(run, style).widthOfString(run),
      0,
    );
  }

  #wrap(text: string, width: number, style: Style): string[] {
    const fits = (line: string): boolean => this.#measure(line.trimEnd(), style) <= width;
    const letters = (word: string): string[] =>
      Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
    return text.split('\n').flatMap((paragraph) => {
      const words =
        paragraph
          .replace(EMOJI, '')
          .replace(/\p{Cc}/gu, ' ')
          .match(/\S+\s*/g) ?? [];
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
