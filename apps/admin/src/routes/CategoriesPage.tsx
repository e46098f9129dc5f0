import type { ReactElement } from 'react';
import { Page } from '../components/Page';
import { CategoryManager } from '../features/catalogue/categories/CategoryManager';

export function CategoriesPage(): ReactElement {
  return (
    <Page
      title="Manage Categories"
      description="They file your products, and are the round pictures on the home page."
    >
      <CategoryManager />
    </Page>
  );
}
