import { msg } from '@pallu/messages';
import { toHundredths } from '@pallu/rules';
import { unique } from '../../../platform/collections';
import { fromJson, toFlag, toJson } from '../../../platform/db';
import { invalid } from '../../../platform/errors';
import { toStoredUrl } from '../../site/media';
import { requireCategory, type CategoryRow } from '../categories';
import type { ProductChanges } from './schemas';
import type { ProductRow } from './tables';

/** What the shop knows that a product's own fields do not say. */
export interface CatalogContext {
  apiUrl: string;
  categories: CategoryRow[];
  maxExtraImages: number;
}

type Columns = Omit<ProductRow, 'id' | 'slug' | 'code' | 'sourceKey' | 'createdAt' | 'updatedAt'>;

const BLANK: Columns = {
  name: '',
  categoryId: null,
  description: '',
  status: 'live',
  featured: 0,
  unit: 'piece',
  minLength: null,
  lengthStep: null,
  optionNames: toJson([]),
  optionName: '',
  taxClass: 'fabric',
  hsn: '',
  weight: null,
  image: '',
  extraImages: toJson([]),
  video: '',
  optionPictures: toJson([]),
  tags: toJson([]),
  colours: toJson([]),
  details: toJson({ fabric: '', length: '', width: '', blousePiece: '', care: '', origin: '' }),
  seoTitle: '',
  seoDescription: '',
};

const DEFAULT_MIN_LENGTH = 50;
const DEFAULT_LENGTH_STEP = 10;

function centimetres(metres: number | undefined, otherwise: number): number {
  return metres === undefined ? otherwise : toHundredths(metres);
}

function extraImagesAfter(
  changes: ProductChanges,
  saved: Columns,
  context: CatalogContext,
): string[] {
  const before = fromJson(saved.extraImages);
  const after = changes.extraImages?.map((url) => toStoredUrl(url, context.apiUrl)) ?? before;
  // Lowering the limit does not make the products that already have more impossible to edit.
  if (after.length > Math.max(context.maxExtraImages, before.length)) {
    throw invalid(
      'extraImages',
      msg('A product can have at most {maxExtraImages} extra images.', {
        maxExtraImages: context.maxExtraImages,
      }),
    );
  }
  return after;
}

/** A product's columns once these changes are applied. Whatever they leave out stays. */
export function columnsAfter(
  changes: ProductChanges,
  context: CatalogContext,
  saved = BLANK,
): Columns {
  const { category, image, featured, colours, unit = saved.unit, status = saved.status } = changes;
  const categoryId = category ? requireCategory(context.categories, category).id : saved.categoryId;
  if (!categoryId && status !== 'archived')
    throw invalid('category', msg('Please select a category'));
  const byTheMetre = unit === 'metre';
  return {
    name: changes.name ?? saved.name,
    categoryId,
    description: changes.description ?? saved.description,
    status,
    featured: featured === undefined ? saved.featured : toFlag(featured),
    unit,
    minLength: byTheMetre
      ? centimetres(changes.minLength, saved.minLength ?? DEFAULT_MIN_LENGTH)
      : null,
    lengthStep: byTheMetre
      ? centimetres(changes.lengthStep, saved.lengthStep ?? DEFAULT_LENGTH_STEP)
      : null,
    // These two follow the variants, in `planOptions`.
    optionNames: saved.optionNames,
    optionName: saved.optionName,
    taxClass: changes.taxClass ?? saved.taxClass,
    hsn: changes.hsn ?? saved.hsn,
    weight: changes.weight === undefined ? saved.weight : changes.weight,
    image: image === undefined ? saved.image : toStoredUrl(image, context.apiUrl),
    extraImages: toJson(extraImagesAfter(changes, saved, context)),
    video: changes.video === undefined ? saved.video : toStoredUrl(changes.video, context.apiUrl),
    optionPictures: changes.optionPictures
      ? toJson(
          changes.optionPictures.map((each) => ({
            ...each,
            image: toStoredUrl(each.image, context.apiUrl),
          })),
        )
      : saved.optionPictures,
    tags: changes.tags ? toJson(unique(changes.tags.map((tag) => tag.toLowerCase()))) : saved.tags,
    colours: colours ? toJson(unique(colours.map((name) => name.toLowerCase()))) : saved.colours,
    details: toJson({ ...fromJson(saved.details), ...changes.details }),
    seoTitle: changes.seoTitle ?? saved.seoTitle,
    seoDescription: changes.seoDescription ?? saved.seoDescription,
  };
}
