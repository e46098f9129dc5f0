import sharp from 'sharp';
import { newId } from '../platform/ids';
import { ok, type Answer } from './caller';
import { omit } from './ledger-corrections';
import { orderActions } from './orders';
import type { TestShop } from './shop';

type Body = Answer['body'];

/** One record, as a form would have it. */
export interface Editor {
  /** Where it is saved. */
  url: string;
  /** The record, from a route that reads it. */
  read: () => Promise<Body>;
  remove?: () => Promise<Answer>;
  /** Paths in the request that are no fields of the record, such as commands. */
  others?: RegExp;
}

/** Makes a record for each operation that saves a form. A list needs an entry, for its fields to be tried. */
export function editorsOf(shop: TestShop): Record<string, () => Promise<Editor> | Editor> {
  const get = (path: string) => ok(shop.owner.get(`/api/${path}`));
  const post = (path: string, body?: unknown) => ok(shop.owner.post(`/api/${path}`, body));
  const at = (path: string, more?: Partial<Editor>): Editor => ({
    url: `/api/${path}`,
    read: () => get(path),
    ...more,
  });
  const deleting = (path: string) => () => shop.owner.delete(`/api/${path}`);

  async function listed(kind: string, fields: object, more?: Partial<Editor>): Promise<Editor> {
    const { _id } = await post(kind, fields);
    const read = async () => (await get(kind)).find((each: Body) => each._id === _id);
    return at(`${kind}/${_id}`, { read, remove: deleting(`${kind}/${_id}`), ...more });
  }

  async function withPicture(field: string): Promise<FormData> {
    const create = { width: 40, height: 60, channels: 3, background: 'red' } as const;
    const form = new FormData();
    form.set(field, new Blob([await sharp({ create }).png().toBuffer()]), 'a.png');
    return form;
  }

  async function lot(): Promise<Editor> {
    const { _id, sheet } = await post('lots');
    const path = `lots/${_id}`;
    const pieces = [{ photos: [{ key: 'a', takenAt: 1 }], price: 900, name: '' }];
    await ok(shop.owner.put(`/api/${path}`, { ...sheet, category: 'Silk', pieces }));
    await ok(shop.owner.put(`/api/${path}/photos/a`, await withPicture('file')));
    const read = async () => (await get(path)).sheet;
    return at(path, { read, remove: deleting(path), others: /photos/ });
  }

  const { place, steps } = orderActions(shop);
  const order = async () => place([await shop.addProduct()]);

  return {
    async updateSettings() {
      const zones = [{ name: 'South', states: ['Kerala'], byWeight: { grams: 500, fee: 5 } }];
      const legal = { gstin: '29DEMOX0000D1ZP', state: 'Karnataka' };
      const payments = { upiAddress: 'shop@example' };
      await ok(shop.owner.patch('/api/settings', { shipping: { zones }, legal, payments }));
      return at('settings', { others: /wording|languages/ });
    },
    async saveLookDraft() {
      const { look } = await get('look/draft');
      const pages = [
        { slug: 'care', title: 'Care', blocks: [{ type: 'text', text: 'Fold', url: '' }] },
      ];
      await ok(shop.owner.put('/api/look/draft', { look: { ...look, pages } }));
      return at('look/draft', { others: /rows/ });
    },
    async saveRedirect() {
      await ok(shop.owner.put('/api/redirects', { from: '/old', to: '/shop' }));
      const read = async () => (await get('redirects?q=old'))[0];
      return at('redirects', { read, remove: deleting('redirects?from=/old'), others: /from/ });
    },
    async saveTranslation() {
      await shop.addProduct({ name: 'Translated Saree' });
      const key = { language: 'ta', original: 'Translated Saree' };
      await ok(shop.owner.put('/api/translations', { ...key, text: 'First' }));
      const read = async () => ({
        ...key,
        ...(await get('translations?language=ta&kind=products&q=Translated'))[0],
      });
      return at('translations', { read, others: /language|original|place/ });
    },
    async saveAnnouncement() {
      await post('announcements', { messages: ['Hello'], isActive: true });
      return at('announcements');
    },
    async saveBanner() {
      const form = await withPicture('image');
      form.set('carouselId', 'carousel1');
      await post('upload-carousel', form);
      return at('upload-carousel', {
        read: async () => (await get('carousel-images'))[0],
        remove: deleting('delete-carousel/carousel1'),
        others: /carouselId|remove|image/i,
      });
    },
    async updateProduct() {
      const { _id } = await shop.addProduct({
        unit: 'metre',
        cost: 5,
        price: 5,
        optionName: 'Colour',
        variants: [{ title: 'Red', stock: 1 }],
        optionPictures: [{ value: 'Red', image: 'https://example.com/red.jpg' }],
      });
      return at(`products/${_id}`, {
        async read() {
          const { options, variants, ...product } = await get(`products/${_id}`);
          return {
            ...product,
            optionNames: options.map(({ name }: Body) => name),
            variants: variants.map((variant: Body) => omit(variant, 'price', 'title')),
          };
        },
        remove: deleting(`products/${_id}`),
        // Other ways to say what its variants and `optionNames` say.
        others:
          /^(price|regularPrice|listPrice|cost|sku|barcode|stock|optionName|updatedAt|removeVariants)$|title|expectedStock|stockCounted|_id|0\.price/,
      });
    },
    updateCategory: () =>
      listed('categories', { name: 'Edited', image: 'https://example.com/a.jpg' }),
    async updateCollection() {
      const editor = await listed('collections', {
        title: 'Picks',
        rule: { tags: ['a'], colours: ['red'] },
      });
      const remove = () => shop.owner.delete(editor.url.replace('collections', 'categories'));
      return { ...editor, remove, others: /^(add|remove)/ };
    },
    updateAddOn: () => listed('add-ons', { name: 'Fall', price: 100 }),
    updateCoupon: () => listed('coupons', { code: 'EDITED', kind: 'percent', value: 10 }),
    replaceSale: () =>
      listed(
        'sales',
        {
          name: 'Pongal',
          percent: 10,
          startsOn: '2027-01-01',
          endsOn: '2027-12-31',
          productIds: [newId()],
        },
        // It is refused beside a percent.
        { others: /^price/ },
      ),
    saveLot: lot,
    renameLot: lot,
    async setLotCost() {
      const path = (await lot()).url.replace('/api/', '');
      await post(`${path}/publish`, {});
      return at(`${path}/cost`);
    },
    replaceTaxRates: () =>
      at('tax-rates', {
        // A rate with a threshold comes first.
        read: async () => ({
          rates: (await get('tax-rates')).sort(
            (left: Body, right: Body) => Number(!left.threshold) - Number(!right.threshold),
          ),
        }),
        others: /taxClass|validFrom/,
      }),
    async updateCustomer() {
      const { _id } = await order();
      const { customerId } = await get(`orders/${_id}`);
      const reseller = { name: 'Meena Silks', percentOff: 10 };
      await ok(shop.owner.patch(`/api/customers/${customerId}`, { reseller }));
      return at(`customers/${customerId}`);
    },
    async updateOrder() {
      return at(`orders/${(await order())._id}`, {
        others:
          /^(collect|collectAmount|shipping|expectedTotal|shipmentId|holdUntil|restOnDelivery)$|shippingBill|country/,
      });
    },
    async setCourierCharge() {
      const { _id, shipments } = await steps(await order(), 'dispatch');
      const path = `orders/${_id}/courier-charges`;
      return at(`${path}/${shipments[0]._id}`, { read: async () => (await get(path))[0] });
    },
  };
}
