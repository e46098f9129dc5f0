import { createRequire } from 'node:module';
import { readFile } from 'node:fs/promises';
import { createCanvas } from '@napi-rs/canvas';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import { ok, type Answer } from './caller';
import { orderActions } from './orders';
import type { TestShop } from './shop';

type Body = Answer['body'];

const THERMAL_DPI = 203;

/** Prints each page as a label printer would, and scans it. */
export async function barcodesIn(bytes: Buffer): Promise<string[]> {
  const wasm = await readFile(
    createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm'),
  );
  prepareZXingModule({ overrides: { wasmBinary: wasm } });
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const found = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const viewport = page.getViewport({ scale: THERMAL_DPI / 72 });
    const canvas = createCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height));
    const canvasContext = canvas.getContext('2d');
    await page.render({ canvasContext, viewport }).promise;
    const picture = canvasContext.getImageData(0, 0, canvas.width, canvas.height);
    found.push(...(await readBarcodes(picture, { formats: ['Code128'] })).map(({ text }) => text));
  }
  return found;
}

/** What the seller does on Today, over plain HTTP. */
export function dayActions(shop: TestShop) {
  const { place, steps } = orderActions(shop);
  const order = async (fields?: object, product?: object) =>
    place([await shop.addProduct(product)], fields);
  return {
    order,
    packed: async (fields?: object, product?: object) =>
      steps(await order(fields, product), 'pack'),
    bulk: (step: string, ...orders: Body[]) =>
      ok(shop.owner.post('/api/orders/steps', { step, ids: orders.map(({ _id }) => _id) })),
    /** The order's rows in one queue. */
    async rowsIn(queue: string, { _id }: Body) {
      return (await ok(shop.owner.get('/api/today'))).queues[queue].rows.filter(
        ({ id }: Body) => id === _id,
      );
    },
    papers: (orders: Body[], paper?: string) =>
      shop.owner.post('/api/orders/papers', { ids: orders.map(({ _id }) => _id), paper }),
    remit: (sheet: string | Buffer, query = '') =>
      shop.owner.upload(`/api/remittances/import${query}`, 'remittance', sheet),
  };
}
