import { XMLParser, XMLValidator } from 'fast-xml-parser';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { ok, useShop } from '../../../testing';
import { parseCsv } from '../../../testing/imports';

const shop = useShop();
const NAME = '=Silk & <Zari> "Saree"';
let saree, kurta, cloth;

beforeAll(async () => {
  await ok(
    shop.owner.patch('/api/settings', {
      shop: { name: 'Loom & Co' },
      legal: { name: 'Loom Traders', address: '1 Test Street\nHyderabad' },
    }),
  );
  const picture = await sharp({
    create: { width: 300, height: 450, channels: 3, background: '#b0121f' },
  })
    .png()
    .toBuffer();
  const image = (await ok(shop.owner.upload('/api/uploads', 'a.png', picture))).secure_url;
  const linked = 'https://pictures.test/a,b.jpg';

  cloth = await shop.addProduct({
    name: 'Jamdani',
    image: linked,
    unit: 'metre',
    minLength: 2.5,
    price: 349,
    stock: 6,
    details: { origin: 'Dhaka, Bangladesh' },
  });
  const variants = [
    { title: 'S / Blue', price: 900, stock: 0 },
    { title: 'M / Blue', price: 950, stock: 2 },
  ];
  kurta = await shop.addProduct({
    name: 'K'.repeat(200),
    description: 'd'.repeat(6000),
    image: linked,
    optionName: 'Size / Colour',
    variants,
  });
  saree = await shop.addProduct({
    name: NAME,
    slug: 'साड़ी',
    description: 'One,\u0007\ntwo',
    image,
    extraImages: [linked],
    price: 1499,
    listPrice: 1999,
    details: { fabric: 'Silk', origin: 'Kanchipuram, Tamil Nadu' },
  });
  await shop.addProduct({ name: 'No picture' });
  await shop.addProduct({ name: 'Draft', image, status: 'draft' });
});

const common = () => ({
  id: saree.variants[0]._id,
  description: 'One,\ntwo',
  link: `${shop.config.shopUrl}/product/${encodeURIComponent('साड़ी')}`,
  image_link: saree.image.replace('.webp', '.feed.jpg'),
  price: '1999.00 INR',
  sale_price: '1499.00 INR',
  brand: 'Loom & Co',
  condition: 'new',
  product_type: 'Silk',
  gender: 'female',
  age_group: 'adult',
  color: 'Red',
  size: 'One size',
  material: 'Silk',
});

test('Google’s feed, field by field', async () => {
  const { body, headers } = await shop.guest.get('/api/feeds/google.xml');
  expect([headers.get('content-type'), XMLValidator.validate(body)]).toEqual([
    'application/xml; charset=utf-8',
    true,
  ]);
  expect(body).toContain('xmlns:g="http://base.google.com/ns/1.0"');
  const parser = new XMLParser({ removeNSPrefix: true, parseTagValue: false, htmlEntities: true });
  const [first, small, medium, byTheMetre, ...rest] = parser.parse(body).rss.channel.item;

  expect(first).toEqual({
    ...common(),
    title: NAME,
    additional_image_link: saree.extraImages[0],
    availability: 'in_stock',
    identifier_exists: 'no',
  });
  expect([small, medium]).toMatchObject([
    {
      item_group_id: kurta._id,
      size: 'S',
      color: 'Blue',
      availability: 'out_of_stock',
      price: '900.00 INR',
    },
    { item_group_id: kurta._id, size: 'M', availability: 'in_stock', price: '950.00 INR' },
  ]);
  expect([small.title.length, small.description.length]).toEqual([150, 5000]);
  expect(byTheMetre).toMatchObject({
    title: 'Jamdani, 2.5 m',
    description: cloth.name,
    price: '872.50 INR',
    unit_pricing_measure: '2.5 m',
    unit_pricing_base_measure: '1 m',
  });
  expect(rest).toEqual([]);

  const { format, width, height } = await sharp(
    (await shop.guest.get(first.image_link)).bytes,
  ).metadata();
  expect([format, width, height]).toEqual(['jpeg', 1000, 1500]);
});

test('Meta’s feed, field by field', async () => {
  const { body } = await shop.guest.get('/api/feeds/meta.csv');
  expect(body).toMatch(/^id,title,/);
  const [first, ...others] = parseCsv(body);
  expect(first).toEqual({
    ...common(),
    title: `'${NAME}`,
    availability: 'in stock',
    item_group_id: '',
    additional_image_link: 'https://pictures.test/a%2Cb.jpg',
    quantity_to_sell_on_facebook: '1',
    origin_country: 'IN',
    manufacturer_info: 'Loom Traders, 1 Test Street, Hyderabad',
    importer_name: '',
    importer_address: '',
    wa_compliance_category: 'DEFAULT',
  });
  expect(others).toMatchObject([
    {
      availability: 'out of stock',
      item_group_id: kurta._id,
      link: expect.stringContaining(`?variant=${kurta.variants[0]._id}`),
    },
    { availability: 'in stock', sale_price: '' },
    {
      quantity_to_sell_on_facebook: '2',
      origin_country: 'BD',
      importer_name: 'Loom Traders',
      importer_address: JSON.stringify({
        street1: '1 Test Street',
        city: 'Hyderabad',
        region: '',
        postal_code: '',
        country: 'IN',
      }),
    },
  ]);
});
