import type { LotPhoto } from '@pallu/sdk/admin';
import { createStore, del, delMany, getMany, keys, set } from 'idb-keyval';
import { useSyncExternalStore } from 'react';
import { messageOf } from '../../../data/errors';
import { isPhotoRefused, uploadLotPhoto } from '../../../data/lots';
import { shrink } from './photo-files';

const AT_ONCE = 2;
const RETRY_AFTER = 4000;

export type Upload =
  | { state: 'waiting'; file: Blob }
  | { state: 'arrived'; photo: LotPhoto }
  | { state: 'refused'; message: string };

/** Photos wait on the device until they have arrived, so a reload loses none. */
const waitingRoom = createStore('pallu-lots', 'photos');

function untilWorthRetrying(): Promise<void> {
  return new Promise((resolve) => {
    function stop(): void {
      window.removeEventListener('online', stop);
      resolve();
    }
    window.addEventListener('online', stop);
    setTimeout(stop, RETRY_AFTER);
  });
}

/** One lot's photos on their way. It outlives the page, so they go on while the seller looks at an order. */
export class UploadQueue {
  /** Until the photos left from an earlier visit have been read back. */
  restoring = true;
  /** Why the last attempt failed, while it is being retried. */
  trouble: string | undefined;
  /** The device refused to keep a photo, which a reload would therefore lose. */
  forgetful = false;

  readonly #lotId: string;
  readonly #uploads = new Map<string, Upload>();
  readonly #sending = new Set<string>();
  readonly #listeners = new Set<() => void>();
  #version = 0;

  constructor(lotId: string) {
    this.#lotId = lotId;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly version = (): number => this.#version;

  get(key: string): Upload | undefined {
    return this.#uploads.get(key);
  }

  /** Takes up where an earlier visit left off. */
  async resume(wanted: string[], arrived: LotPhoto[]): Promise<void> {
    for (const photo of arrived) this.#uploads.set(photo.key, { state: 'arrived', photo });
    this.#changed();
    const files = await getMany<Blob | undefined>(
      wanted.map((key) => this.#place(key)),
      waitingRoom,
    ).catch(() => []);
    for (const [index, key] of wanted.entries()) {
      const file = files[index];
      if (file && !this.#uploads.has(key)) this.#uploads.set(key, { state: 'waiting', file });
    }
    this.restoring = false;
    this.#changed();
  }

  async add(key: string, file: Blob): Promise<void> {
    if (['waiting', 'arrived'].includes(this.get(key)?.state ?? '')) return;
    await set(this.#place(key), file, waitingRoom).catch(() => (this.forgetful = true));
    this.#uploads.set(key, { state: 'waiting', file });
    this.#changed();
  }

  drop(key: string): void {
    this.#uploads.delete(key);
    this.#release(key);
  }

  /** For a lot that has been published or discarded. */
  async empty(): Promise<void> {
    this.#uploads.clear();
    const places = await keys<string>(waitingRoom).catch(() => []);
    await delMany(
      places.filter((place) => place.startsWith(this.#place(''))),
      waitingRoom,
    ).catch(() => undefined);
  }

  #place(key: string): string {
    return `${this.#lotId}/${key}`;
  }

  #release(key: string): void {
    del(this.#place(key), waitingRoom).catch(() => undefined);
  }

  #changed(): void {
    for (const [key, upload] of this.#uploads) {
      if (this.#sending.size >= AT_ONCE) break;
      if (upload.state === 'waiting' && !this.#sending.has(key)) void this.#send(key, upload.file);
    }
    this.#version++;
    for (const listener of this.#listeners) listener();
  }

  async #send(key: string, file: Blob): Promise<void> {
    this.#sending.add(key);
    const small = await shrink(file);
    while (this.get(key)?.state === 'waiting') {
      try {
        this.#uploads.set(key, {
          state: 'arrived',
          photo: await uploadLotPhoto(this.#lotId, key, small),
        });
        this.trouble = undefined;
      } catch (error) {
        if (isPhotoRefused(error))
          this.#uploads.set(key, { state: 'refused', message: messageOf(error) });
        else await this.#pause(error);
      }
    }
    this.#sending.delete(key);
    this.#release(key);
    this.#changed();
  }

  async #pause(error: unknown): Promise<void> {
    this.trouble = messageOf(error);
    this.#changed();
    await untilWorthRetrying();
  }
}

const queues = new Map<string, UploadQueue>();

export function queueOf(lotId: string): UploadQueue {
  const queue = queues.get(lotId) ?? new UploadQueue(lotId);
  queues.set(lotId, queue);
  return queue;
}

export function useUpload(queue: UploadQueue, key: string): Upload | undefined {
  return useSyncExternalStore(queue.subscribe, () => queue.get(key));
}

/** Draws again whenever anything in the queue changes. */
export function useQueueChanges(queue: UploadQueue): void {
  useSyncExternalStore(queue.subscribe, queue.version);
}
