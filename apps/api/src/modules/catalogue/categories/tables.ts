export interface CategoryRow {
  id: string;
  name: string;
  slug: string;
  image: string;
  /** Grams, for its products that have no weight of their own. */
  weight: number | null;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    categories: CategoryRow;
  }
}
