import Papa from 'papaparse';
import { ok, type TestShop } from '.';
import { orderActions } from './orders';

export type Cells = Record<string, string>;

export function importFile(shop: TestShop, content: string | Uint8Array, query = '', fields = {}) {
  return shop.owner.upload(`/api/products/import${query}`, 'products.csv', content, fields);
}

export function imported(...call: Parameters<typeof importFile>) {
  return ok(importFile(...call));
}

/** Drafts too, in the order that they were made. */
export async function catalogueOf(shop: TestShop) {
  return (await ok(shop.owner.get('/api/products?status=all'))).reverse();
}

export async function exportedRows(shop: TestShop): Promise<Cells[]> {
  return parseCsv(await ok(shop.owner.get('/api/products/export')));
}

export function parseCsv(text: string): Cells[] {
  return Papa.parse<Cells>(text, { header: true, skipEmptyLines: true }).data;
}

/** As Excel's "CSV UTF-8" writes it. */
export function savedByExcel(rows: Cells[]): string {
  return `\uFEFF${Papa.unparse(rows)}\r\n`;
}

/** It is ordered and sent, so that it has left the shelf. */
export async function buy(shop: TestShop, id: string, variantId?: string) {
  const { place, steps } = orderActions(shop);
  return { order: await steps(await place([{ id, variantId, quantity: 1 }]), 'dispatch') };
}

/** The rows that the warning with these words names. */
export function warned(report: { warnings: { message: string; rows: number[] }[] }, words: string) {
  return report.warnings.find(({ message }) => message.includes(words))?.rows;
}

/** Through the door for files of any kind. */
export function importAny(shop: TestShop, content: string | Uint8Array, query = '', fields = {}) {
  return ok(shop.owner.upload(`/api/imports${query}`, 'file.csv', content, fields));
}

export function formOf(files: Record<string, string | Uint8Array>): FormData {
  const form = new FormData();
  for (const [name, content] of Object.entries(files))
    form.append('file', new Blob([content]), name);
  return form;
}
