import { msg } from '@pallu/messages';
import type { FastifyRequest } from 'fastify';
import { codeOf } from '../db';
import { invalid, ShopError } from '../errors';

export interface UploadedFile {
  name: string;
  content: Buffer;
}

export interface Form {
  fields: Record<string, string>;
  files: Map<string, UploadedFile>;
  /** Every file, though several share a field. */
  uploads: UploadedFile[];
}

/** Reads a whole multipart form, within the server's limits on its size, or these. */
export async function readForm(
  request: FastifyRequest,
  limits?: { files: number; check: (sizes: number[]) => void },
): Promise<Form> {
  if (!request.isMultipart()) throw invalid('file', msg('Send the file as multipart/form-data.'));
  const fields = new Map<string, string>();
  const files = new Map<string, UploadedFile>();
  const uploads: UploadedFile[] = [];
  try {
    for await (const part of request.parts(limits && { limits: { files: limits.files } })) {
      if (part.type === 'field') {
        fields.set(part.fieldname, String(part.value));
        continue;
      }
      const file = { name: part.filename, content: await part.toBuffer() };
      files.set(part.fieldname, file);
      uploads.push(file);
      limits?.check(uploads.map(({ content }) => content.length));
    }
  } catch (error) {
    if (error instanceof ShopError || codeOf(error).startsWith('FST_')) throw error;
    throw invalid('file', msg('The upload did not arrive whole. Please send it again.'));
  }
  return { fields: Object.fromEntries(fields), files, uploads };
}

export function requireFile(form: Form, field: string): UploadedFile {
  const file = form.files.get(field);
  if (!file) throw invalid(field, msg('Please attach a file as "{field}".', { field }));
  if (file.content.length === 0) throw invalid(field, msg('The file is empty.'));
  return file;
}
