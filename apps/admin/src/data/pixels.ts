import { t } from '@pallu/messages';

/** A picture whose pixels may be read. Another site's allows that only if it says so. */
export async function loadPicture(url: string): Promise<HTMLImageElement> {
  const picture = new Image();
  picture.crossOrigin = 'anonymous';
  picture.src = url;
  await picture.decode().catch(() => {
    throw new Error(t('The picture could not be read. If it is on another site, upload it here.'));
  });
  return picture;
}

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!pen) throw new Error(t('This browser cannot draw pictures.'));
  return pen;
}
