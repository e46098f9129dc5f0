import type { Body, Query } from '../contract';
import type { Announcement, Banner, Message, Subscriber } from '../generated/models';
import type { CallOptions, UploadOptions } from '../options';
import type { Page } from '../pages';
import { Announcements, Banners, Newsletter } from '../shopper/content';
import { multipart } from '../upload';

export interface BannerChanges extends Partial<Pick<Banner, 'heading' | 'subtext' | 'link'>> {
  carouselId: Banner['carouselId'];
  image?: Blob;
  mobileImage?: Blob;
  remove?: 'mobileImage';
  seen?: Partial<Banner>;
  keep?: Body<'saveAnnouncement'>['keep'];
}

/** The announcement bar. */
export class StaffAnnouncements extends Announcements {
  /** Replaces its messages and its switch. */
  save(body: Body<'saveAnnouncement'>, options?: CallOptions): Promise<Announcement> {
    return this.http.json('post', '/api/announcements', { ...options, body, repeatable: true });
  }
}

/** The home page's banners. */
export class StaffBanners extends Banners {
  /** Sets a slot. Whatever is left out keeps its value. */
  save({ seen, keep, ...banner }: BannerChanges, options?: UploadOptions): Promise<Message> {
    const fields = {
      ...banner,
      seen: seen && JSON.stringify(seen),
      keep: keep && JSON.stringify(keep),
    };
    return this.http.json('post', '/api/upload-carousel', multipart(fields, options));
  }

  /** Empties a slot. */
  delete(carouselId: Banner['carouselId'], options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/delete-carousel/{carouselId}', {
      ...options,
      path: { carouselId },
    });
  }
}

/** The newsletter. */
export class StaffNewsletter extends Newsletter {
  /** Newest first. Without `page` or `limit`, all of them. */
  subscribers(
    query: Query<'listSubscribers'> = {},
    options?: CallOptions,
  ): Promise<Page<Subscriber>> {
    return this.http.page('/api/newsletter/subscribers', { ...options, query });
  }

  /** Every subscriber with an unsubscribe link, as CSV. */
  export(options?: CallOptions): Promise<File> {
    return this.http.file('get', '/api/newsletter/export', { ...options });
  }
}
