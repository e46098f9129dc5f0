import type { Query } from '../contract';
import type {
  CategoryImport,
  ImportReport,
  PictureCopies,
  ProductImport,
} from '../generated/models';
import type { CallOptions, UploadOptions } from '../options';
import { Resource } from '../transport';
import { multipart } from '../upload';

export interface ImportChoices extends Query<'importProducts'> {
  /** Reads the file as a plain sheet, with these columns. */
  mapping?: NonNullable<ProductImport['mapping']>;
}

/** The catalogue to and from spreadsheets. */
export class Imports extends Resource {
  /**
   * Imports files of any kind, or zips of them, and waits for the end. `moves` does the same in
   * steps, with a preview that is kept.
   */
  files(
    file: Blob | Blob[],
    { mapping, locations, ...query }: ImportChoices & { locations?: string[] } = {},
    options?: UploadOptions,
  ): Promise<ImportReport> {
    const fields = {
      mapping: mapping && JSON.stringify(mapping),
      locations: locations && JSON.stringify(locations),
      file,
    };
    return this.http.json('post', '/api/imports', {
      ...multipart(fields, options),
      query,
      repeatable: query.dryRun,
    });
  }

  /**
   * Imports a Shopify or WooCommerce export, or any sheet with names and prices. If those two
   * columns cannot be found, it fails with the code `columns_needed`.
   */
  products(
    file: Blob,
    { mapping, ...query }: ImportChoices = {},
    options?: UploadOptions,
  ): Promise<ProductImport> {
    return this.http.json('post', '/api/products/import', {
      ...multipart({ mapping: mapping && JSON.stringify(mapping), file }, options),
      query,
      repeatable: query.dryRun,
    });
  }

  /** Imports a sheet with the columns `name` and `image`. */
  categories(file: Blob, options?: UploadOptions): Promise<CategoryImport> {
    return this.http.json('post', '/api/categories/import', multipart({ file }, options));
  }

  /** How far the copying of linked pictures has come. */
  pictureCopies(options?: CallOptions): Promise<PictureCopies> {
    return this.http.json('get', '/api/products/import/pictures', { ...options });
  }

  /** The catalogue as products.csv, which can be edited and imported. */
  exportProducts(options?: CallOptions): Promise<File> {
    return this.http.file('get', '/api/products/export', { ...options });
  }
}
