import { bannerPicture, categoryPicture, PROMO_VIDEO } from './assets';
import { BANNERS } from './banners';
import { type Seeding, uploadPicture } from './seeding';
import { ANNOUNCEMENTS, SETTINGS } from './settings';
import { CATALOGUE } from './catalogue';

/** Settings, announcements, banners and the categories' pictures. */
export async function seedShopfront(seeding: Seeding): Promise<void> {
  const { admin, asset, onProgress } = seeding;
  onProgress('Dressing the shop window');
  const { secure_url: promoVideo } = await admin.uploads.video(await asset(PROMO_VIDEO));
  await admin.settings.update({ ...SETTINGS, shop: { ...SETTINGS.shop, promoVideo } });
  await admin.announcements.save({ messages: ANNOUNCEMENTS, isActive: true });

  const filled = (await admin.banners.list()).map(({ carouselId }) => carouselId);
  for (const { slot, heading, subtext, link } of BANNERS.filter(
    (banner) => !filled.includes(banner.slot),
  )) {
    const image = await asset(bannerPicture(slot, 'wide'));
    const mobileImage = await asset(bannerPicture(slot, 'tall'));
    await admin.banners.save({ carouselId: slot, heading, subtext, link, image, mobileImage });
  }

  for (const { _id, name, image } of await admin.categories.list()) {
    if (image || !(name in CATALOGUE)) continue;
    await admin.categories.update(_id, {
      image: await uploadPicture(seeding, categoryPicture(name)),
    });
  }
}
