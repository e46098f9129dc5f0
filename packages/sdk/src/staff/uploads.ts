import type { Upload } from '../generated/models';
import type { UploadOptions } from '../options';
import { Resource } from '../transport';
import { multipart } from '../upload';

/** Pictures and videos. */
export class Uploads extends Resource {
  /** Stores a picture, upright and without its location, and returns its URL. */
  picture(file: Blob, options?: UploadOptions): Promise<Upload> {
    return this.http.json('post', '/api/uploads', {
      ...multipart({ file }, options),
      repeatable: true,
    });
  }

  /** Stores an MP4 or WebM video as it is, and returns its URL. */
  video(file: Blob, options?: UploadOptions): Promise<Upload> {
    return this.http.json('post', '/api/uploads/video', {
      ...multipart({ file }, options),
      repeatable: true,
    });
  }
}
