import { holdsNoPersonalData } from '../../../platform/db';

export interface CategoryRow {
  id: string;
  name: string;
  slug: string;
  image: string;
  /** Grams, for its products that have no weight of their own. */
  weight: number | null;
  /** Its parent in the file that made it, so that a namesake under another parent is kept apart. */
  importedUnder: string | null;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    categories: CategoryRow;
  }
}
holdsNoPersonalData('categories');
