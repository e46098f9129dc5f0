import { access, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { newId } from '../../../platform/ids';

export function exists(file: string): Promise<boolean> {
  return access(file).then(
    () => true,
    () => false,
  );
}

export async function writeWhole(file: string, content: Buffer): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  const partial = `${file}.${newId()}.partial`;
  try {
    await writeFile(partial, content, { flush: true });
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}
