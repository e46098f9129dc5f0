import { t } from '@pallu/messages';
import { type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';

const PAUSE = 120;
/** A code that has been out of sight for this many looks is another piece's. */
const GONE_AFTER = 12;
const WIDEST = 1280;

/** Our own decoder, since Safari has none. It is a megabyte, so it is fetched only now. */
export async function loadDecoder(): Promise<(picture: ImageData) => Promise<string | undefined>> {
  const [{ prepareZXingModule, readBarcodes }, { default: url }] = await Promise.all([
    import('zxing-wasm/reader'),
    import('zxing-wasm/reader/zxing_reader.wasm?url'),
  ]);
  await prepareZXingModule({ overrides: { locateFile: () => url }, fireImmediately: true });
  return async (picture) =>
    (
      await readBarcodes(picture, {
        formats: ['Code128', 'Code39', 'EAN13'],
        maxNumberOfSymbols: 1,
      })
    )[0]?.text;
}

function wordFailure(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'NotAllowedError')
    return t(
      'The camera is not allowed. Allow it in your browser’s settings for this site, or type the number.',
    );
  return name === 'NotFoundError'
    ? t('This device has no camera. Type the number, or use a barcode scanner.')
    : t('The camera could not be started. Open this again, or type the number.');
}

/** Shows the back camera in a video, and gives each barcode once, as it comes into view. */
export function useCamera(onCode: (code: string) => Promise<void>): {
  video: RefObject<HTMLVideoElement | null>;
  failure?: string;
} {
  const video = useRef<HTMLVideoElement>(null);
  const [failure, setFailure] = useState<string>();
  const report = useEffectEvent(onCode);

  useEffect(() => {
    const closing = new AbortController();
    const isOpen = (): boolean => !closing.signal.aborted;

    async function watch(): Promise<void> {
      const stream = await navigator.mediaDevices.getUserMedia({
        video: { facingMode: 'environment', width: { ideal: WIDEST } },
      });
      try {
        const decode = await loadDecoder();
        const canvas = document.createElement('canvas');
        const context = canvas.getContext('2d', { willReadFrequently: true });
        let [last, unseen]: [string | undefined, number] = [undefined, 0];
        while (isOpen()) {
          const view = video.current;
          if (view && !view.srcObject) view.srcObject = stream;
          if (view?.videoWidth && context) {
            const scale = Math.min(1, WIDEST / view.videoWidth);
            [canvas.width, canvas.height] = [view.videoWidth * scale, view.videoHeight * scale];
            context.drawImage(view, 0, 0, canvas.width, canvas.height);
            const code = await decode(context.getImageData(0, 0, canvas.width, canvas.height));
            unseen = code ? 0 : unseen + 1;
            if (unseen > GONE_AFTER) last = undefined;
            if (code && code !== last && isOpen()) await report((last = code));
          }
          await new Promise((resume) => setTimeout(resume, PAUSE));
        }
      } finally {
        for (const track of stream.getTracks()) track.stop();
      }
    }

    watch().catch((error: unknown) => setFailure(wordFailure(error)));
    return () => closing.abort();
  }, []);

  return { video, failure };
}
