import { t } from '@pallu/messages';
import { useIsMutating, useMutation } from '@tanstack/react-query';
import { api } from './client';

const mutationKey = ['upload'];

export async function uploadPicture(
  file: Blob,
  onProgress?: (fraction: number) => void,
): Promise<string> {
  return (await api.uploads.picture(file, { onProgress })).secure_url;
}

export async function uploadVideo(
  file: Blob,
  onProgress?: (fraction: number) => void,
): Promise<string> {
  return (await api.uploads.video(file, { onProgress })).secure_url;
}

/** An upload that `useIsUploading` knows of, so that its form can wait for it. */
export function useUpload(): (send: () => Promise<string>) => Promise<string> {
  return useMutation({ mutationKey, mutationFn: (send: () => Promise<string>) => send() })
    .mutateAsync;
}

export function useIsUploading(): boolean {
  return useIsMutating({ mutationKey }) > 0;
}

export function checkUploads(uploading: boolean): string | undefined {
  return uploading ? t('Please wait until the upload has finished.') : undefined;
}
