import { DAY, dayOf } from '@pallu/rules';
import type { NewAddOn } from '@pallu/sdk/admin';
import { CATALOGUE } from './catalogue';
import type { Seeding } from './seeding';

const SAREE_ADD_ONS: NewAddOn[] = [
  {
    name: 'Fall and pico',
    description: 'A matching fall and rolled edges.',
    price: 150,
    extraDays: 1,
    hsn: '9988',
  },
  {
    name: 'Blouse stitching',
    description: 'Lined, and made to your measurements.',
    price: 850,
    extraDays: 5,
    taxClass: 'garment',
    hsn: '6211',
    measurements: ['Bust (inches)', 'Waist (inches)', 'Shoulder (inches)', 'Sleeve (inches)'],
  },
];

export async function seedAddOns({ admin }: Seeding): Promise<void> {
  const sarees = Object.values(CATALOGUE).flatMap((pieces) =>
    pieces.filter(({ kind = 'saree' }) => kind === 'saree').map(({ name }) => name),
  );
  const productIds = (await admin.products.list()).items
    .filter(({ name }) => sarees.includes(name))
    .map(({ _id }) => _id);
  const offered = (await admin.addOns.list()).map(({ name }) => name);
  for (const addOn of SAREE_ADD_ONS) {
    if (!offered.includes(addOn.name)) await admin.addOns.create({ ...addOn, productIds });
  }
}

export async function seedPromotion({ admin }: Seeding): Promise<void> {
  if ((await admin.sales.list()).length > 0) return;
  const categories = await admin.categories.list();
  const today = Date.now();
  const offers = {
    Kota: { name: 'Kota fortnight (demo)', percent: 15 },
    Georgette: { name: 'Georgette pairs (demo)', quantity: 2, percent: 10 },
  };
  for (const [category, offer] of Object.entries(offers))
    await admin.sales.create({
      ...offer,
      startsOn: dayOf(today),
      endsOn: dayOf(today + 14 * DAY),
      categoryIds: categories.filter(({ name }) => name === category).map(({ _id }) => _id),
    });
}

export async function seedCoupon({ admin }: Seeding): Promise<void> {
  if ((await admin.coupons.list()).length === 0)
    await admin.coupons.create({ code: 'WELCOME10', kind: 'percent', value: 10 });
}
