import { t } from '@pallu/messages';
import type { Area } from 'react-easy-crop';
import { uploadPicture } from '../../../data/uploads';

const LARGEST_SIDE = 800;

/** Most browsers cannot read an iPhone's HEIC, so the server converts whatever this one cannot. */
export async function croppable(file: File): Promise<File | string> {
  try {
    (await createImageBitmap(file)).close();
    return file;
  } catch {
    return uploadPicture(file);
  }
}

async function load(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.crossOrigin = 'anonymous';
  image.src = url;
  await image.decode().catch((cause: unknown) => {
    throw new Error(
      t(
        'This picture is kept on another site, which does not allow cropping. Choose a copy from your device.',
      ),
      { cause },
    );
  });
  return image;
}

export async function cropToJpeg(url: string, { x, y, width, height }: Area): Promise<File> {
  const side = Math.min(width, LARGEST_SIDE);
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d');
  if (context) {
    // JPEG has no transparency, and would turn it black.
    context.fillStyle = '#fff';
    context.fillRect(0, 0, side, side);
    context.drawImage(await load(url), x, y, width, height, 0, 0, side, side);
  }
  const jpeg = await new Promise<Blob | null>((resolve) =>
    canvas.toBlob(resolve, 'image/jpeg', 0.92),
  );
  if (!context || !jpeg) throw new Error(t('This browser could not crop the picture.'));
  return new File([jpeg], 'cropped.jpeg', { type: jpeg.type });
}
