import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { CategoryManager } from '../features/catalogue/categories/CategoryManager';

export function CategoriesPage(): ReactElement {
  return (
    <Page
      title={t('Manage Categories')}
      description={t(
        'Categories group your products. They are the round pictures on the home page.',
      )}
    >
      <CategoryManager />
    </Page>
  );
}
