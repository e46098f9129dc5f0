/// <reference lib="dom" />
import { FILE_TIMEOUT, type CallOptions, type UploadOptions } from './options';

function headersOf(request: XMLHttpRequest): [string, string][] {
  const lines = request.getAllResponseHeaders().matchAll(/^(.+?): (.*)$/gm);
  return Array.from(lines, ([, name = '', value = '']) => [name, value]);
}

/** `fetch` cannot tell how much it has sent over HTTP/1.1, so XMLHttpRequest stands in for it. */
function fetchWithProgress(form: FormData, onProgress: (fraction: number) => void): typeof fetch {
  return (input) =>
    new Promise((resolve, reject) => {
      const { method, url, signal } = input as Request;
      const request = new XMLHttpRequest();
      request.open(method, url);
      request.withCredentials = true;
      request.responseType = 'blob';
      request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
      request.onerror = request.onabort = () => reject(new Error('The upload was cut off.'));
      request.onload = () => {
        const { status, statusText } = request;
        resolve(
          new Response(request.response as Blob, {
            status,
            statusText,
            headers: headersOf(request),
          }),
        );
      };
      signal.addEventListener('abort', () => request.abort());
      request.send(form);
    });
}

/** The parts of a call that sends these fields as a multipart form. */
export function multipart(
  fields: Record<string, string | Blob | Blob[] | undefined>,
  { onProgress, ...options }: UploadOptions = {},
): CallOptions & { body: FormData; fetch?: typeof fetch } {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields))
    for (const each of [value ?? []].flat()) body.append(name, each);
  const reports = onProgress && typeof XMLHttpRequest !== 'undefined';
  return {
    timeout: FILE_TIMEOUT,
    ...options,
    body,
    fetch: reports ? fetchWithProgress(body, onProgress) : undefined,
  };
}
