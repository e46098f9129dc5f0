export { announcementSchema, readAnnouncement, saveAnnouncement } from './announcement';
export {
  bannerChangesSchema,
  bannerSchema,
  deleteBanner,
  listBanners,
  saveBanner,
  slotSchema,
} from './banners';
