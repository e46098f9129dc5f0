import { once } from 'node:events';
import { createServer } from 'node:http';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { isPublicIp } from '../../../adapters/public-network';
import { webPictures } from '../../../adapters/web-pictures';
import { ok, useShop } from '../../../testing';
import { catalogueOf, imported } from '../../../testing/imports';

const red = await sharp({ create: { width: 60, height: 90, channels: 3, background: '#b0121f' } })
  .jpeg()
  .toBuffer();
const asked = [];
const site = createServer(({ url }, response) => {
  asked.push(url);
  if (url === '/red.jpg') response.end(red);
  else if (url === '/page') response.end('<h1>Not a picture</h1>');
  else if (url === '/huge') response.end(Buffer.alloc(2 * 1024 * 1024));
  else if (url === '/stalls') response.write('and no more');
  else if (url === '/moved') response.writeHead(302, { location: '/red.jpg' }).end();
  else if (url === '/circle') response.writeHead(302, { location: '/circle' }).end();
  else response.writeHead(404).end();
}).listen(0, '127.0.0.1');
await once(site, 'listening');
const origin = `http://127.0.0.1:${site.address().port}`;
afterAll(() => site.close().closeAllConnections());

const allows = (address) => address === '127.0.0.1';
const shop = useShop({ overrides: { fetchPolicy: { allows, maxBytes: 1024 * 1024 } } });
const FILE = `id,name,price,image,extraImages\n1,Copied,900,${origin}/moved,"${origin}/gone,${origin}/page,${origin}/huge"`;

test('linked pictures stay links unless she asks', async () => {
  await imported(shop, FILE);
  await imported(shop, FILE, '?dryRun=true&copyPictures=true');
  await shop.runJobs();
  expect([asked, (await catalogueOf(shop))[0].image]).toEqual([[], `${origin}/moved`]);
});

test('copies replace their links and give the colours; what fails stays a link, with the reason', async () => {
  await imported(shop, FILE, '?copyPictures=true');
  await shop.runJobs();
  const [product] = await catalogueOf(shop);
  expect(product).toMatchObject({
    image: expect.stringContaining(`${shop.config.apiUrl}/media/`),
    colours: ['red'],
  });
  expect(product.extraImages).toEqual(['gone', 'page', 'huge'].map((path) => `${origin}/${path}`));

  const { failures, ...counts } = await ok(shop.owner.get('/api/products/import/pictures'));
  expect(counts).toEqual({ waiting: 0, copied: 1, failed: 3 });
  expect(failures.map(({ message }) => message).sort()).toEqual([
    'The picture is larger than 1 MB.',
    'The site answered 404.',
    expect.stringContaining('not a picture'),
  ]);

  await imported(shop, FILE);
  expect((await catalogueOf(shop))[0].image).toBe(product.image);
});

test('a download ends when it stalls or goes in circles', async () => {
  await expect(webPictures({ allows, timeLimit: 50 })(`${origin}/stalls`)).rejects.toThrow(
    'took too long',
  );
  await expect(webPictures({ allows })(`${origin}/circle`)).rejects.toThrow('redirects too often');
});

test('the address is checked before each request, redirects included', async () => {
  asked.length = 0;
  await expect(webPictures()(`${origin}/red.jpg`)).rejects.toThrow('public address');
  const verdicts = [true, false];
  await expect(webPictures({ allows: () => verdicts.shift() })(`${origin}/moved`)).rejects.toThrow(
    'public address',
  );
  expect(asked.filter((url) => url !== '/stalls')).toEqual(['/moved']);
});

test('only public addresses count as such', () => {
  const inside = [
    '127.0.0.1',
    '10.1.2.3',
    '172.16.0.1',
    '192.168.1.1',
    '169.254.1.1',
    '100.64.0.1',
    '0.0.0.0',
    '::1',
    'fe80::1',
    'fd00::1',
    '::ffff:10.0.0.1',
    '64:ff9b::a00:1',
  ];
  expect(inside.filter(isPublicIp)).toEqual([]);
  expect(['93.184.216.34', '2606:2800:220:1::1'].map(isPublicIp)).toEqual([true, true]);
});
