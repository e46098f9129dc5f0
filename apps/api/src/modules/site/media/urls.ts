const MEDIA_PATH = '/media/';

/** The shop's own files are stored by path, so they survive a change of the API's URL. */
export function toStoredUrl(url: string, apiUrl: string): string {
  return url.startsWith(apiUrl + MEDIA_PATH) ? url.slice(apiUrl.length) : url;
}

export function toPublicUrl(stored: string, apiUrl: string): string {
  return stored.startsWith(MEDIA_PATH) ? apiUrl + stored : stored;
}

export function mediaPath(fileName: string): string {
  return MEDIA_PATH + fileName;
}
