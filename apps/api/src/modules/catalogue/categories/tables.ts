export interface CategoryRow {
  id: string;
  name: string;
  slug: string;
  image: string;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    categories: CategoryRow;
  }
}
