// What the recorder borrows from the checkout that it is run in.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

const testing = (name) => import(resolve(`apps/api/src/testing/${name}.ts`));

export const { ok, startTestShop } = await testing('index');
export const { formOf } = await testing('imports');
export const { BOUTIQUE, cartOf, GST_SELLER, IN_KARNATAKA, IN_NEW_JERSEY, orderBody } =
  await testing('orders');
export const { startShiprocket } = await import(resolve('packages/sandbox/src/index.ts'));
export const sharp = createRequire(resolve('package.json'))('sharp');
