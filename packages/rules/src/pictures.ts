/** Every picture that the shop hosts exists at each of these widths, or at its own if smaller. */
export const PICTURE_WIDTHS = [200, 400, 600, 800, 1200, 1600, 2400] as const;
/** A larger picture is scaled down to this, along its longer side. */
export const MAX_PICTURE_SIDE = Math.max(...PICTURE_WIDTHS);

// A hosted picture's URL carries its size and main colour, so a bare URL is enough to lay
// out a page: /media/<hash>-1200x1800-7a1f2b.webp, and ...-7a1f2b.w400.webp for a version.
const OWN_PICTURE = /^(.*\/media\/[0-9a-f]+-(\d+)x(\d+)-([0-9a-f]{6}))\.webp$/;
const CLOUDINARY_PICTURE = /^(.*\/image\/upload)\/(v\d+\/.+)$/;

export interface PictureSources {
  /** Absent for a picture linked from another site. */
  srcSet?: string;
  /** To fill its space while it loads. */
  colour?: string;
  width?: number;
  height?: number;
}

/** What an `<img>` needs besides `src` to fetch the smallest version that is sharp enough. */
export function pictureSources(url: string): PictureSources {
  const own = OWN_PICTURE.exec(url);
  if (own) {
    const [, base = '', ownWidth, ownHeight, colour = ''] = own;
    const width = Number(ownWidth);
    const smaller = PICTURE_WIDTHS.filter((each) => each < width);
    // eslint-disable-next-line pallu/words -- a srcset
    const versions = smaller.map((each) => `${base}.w${each}.webp ${each}w`);
    const srcSet = [...versions, `${url} ${width}w`].join(', ');
    return { srcSet, colour: `#${colour}`, width, height: Number(ownHeight) };
  }
  const [, base, path] = CLOUDINARY_PICTURE.exec(url) ?? [];
  if (!base || !path) return {};
  // The comma is encoded because some parsers split a srcset at every one.
  const version = (width: number): string =>
    `${base}/c_limit%2Cw_${width}/f_auto/q_auto/${path} ${width}w`;
  return { srcSet: PICTURE_WIDTHS.map(version).join(', ') };
}

/** A 1200×630 JPEG of a hosted picture, for link previews; a linked picture stays as it is. */
export function previewPicture(url: string): string {
  const own = OWN_PICTURE.exec(url)?.[1];
  if (own) return `${own}.preview.jpg`;
  const [, base, path] = CLOUDINARY_PICTURE.exec(url) ?? [];
  return base && path ? `${base}/c_fill,g_auto,w_1200,h_630/f_jpg,q_auto/${path}` : url;
}

/** A whole hosted picture as a JPEG of about 1000 pixels, for catalogue feeds. */
export function feedPicture(url: string): string {
  const own = OWN_PICTURE.exec(url)?.[1];
  if (own) return `${own}.feed.jpg`;
  const [, base, path] = CLOUDINARY_PICTURE.exec(url) ?? [];
  return base && path ? `${base}/c_scale,w_1000/f_jpg,q_auto/${path}` : url;
}
