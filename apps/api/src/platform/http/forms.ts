import type { FastifyRequest } from 'fastify';
import { codeOf } from '../db';
import { invalid } from '../errors';

export interface UploadedFile {
  name: string;
  content: Buffer;
}

export interface Form {
  fields: Record<string, string>;
  files: Map<string, UploadedFile>;
}

/** Reads a whole multipart form, within the server's limits on its size. */
export async function readForm(request: FastifyRequest): Promise<Form> {
  if (!request.isMultipart()) throw invalid('file', 'Send the file as multipart/form-data.');
  const fields = new Map<string, string>();
  const files = new Map<string, UploadedFile>();
  try {
    for await (const part of request.parts()) {
      if (part.type === 'field') fields.set(part.fieldname, String(part.value));
      else files.set(part.fieldname, { name: part.filename, content: await part.toBuffer() });
    }
  } catch (error) {
    if (codeOf(error).startsWith('FST_')) throw error;
    throw invalid('file', 'The upload did not arrive whole. Please send it again.');
  }
  return { fields: Object.fromEntries(fields), files };
}

export function requireFile(form: Form, field: string): UploadedFile {
  const file = form.files.get(field);
  if (!file) throw invalid(field, `Please attach a file as "${field}".`);
  if (file.content.length === 0) throw invalid(field, 'The file is empty.');
  return file;
}
