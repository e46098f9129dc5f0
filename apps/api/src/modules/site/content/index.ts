export { announcementSchema, readAnnouncement, saveAnnouncement } from './announcement';
export { bannerSchema, deleteBanner, listBanners, saveBanner, slotSchema } from './banners';
