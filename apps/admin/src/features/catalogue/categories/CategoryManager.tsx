import { t } from '@pallu/messages';
import { EmptyState, Picture } from '@pallu/ui';
import { Card, Row, RowButtons, Rows, useConfirm } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Loaded } from '../../../components/Loaded';
import { useAction } from '../../../components/use-action';
import { categoriesQuery, deleteCategory, type TitledCategory } from '../../../data/categories';
import classes from './Categories.module.css';
import { CategoryForm } from './CategoryForm';
import { CategoryUpload } from './CategoryUpload';

export function CategoryManager(): ReactElement {
  const query = useQuery(categoriesQuery);
  const [editing, setEditing] = useState<TitledCategory>();
  // Every tap on Edit starts the form afresh, with its crop dialog.
  const [turn, setTurn] = useState(0);
  const confirm = useConfirm();
  const remove = useAction(deleteCategory, {
    done: t('Category deleted'),
    failed: t('Error deleting category'),
  });

  function edit(category: TitledCategory | undefined): void {
    setEditing(category);
    setTurn(turn + 1);
  }

  function askToDelete({ _id, title }: TitledCategory): void {
    confirm(
      {
        title: t('Delete this category?'),
        message: t('“{title}” leaves the shop’s menu and home page.', { title }),
        action: t('Delete'),
      },
      () => remove.run(_id),
    );
  }

  return (
    <div className={classes.layout}>
      <div className="stack">
        <CategoryForm key={turn} category={editing} onDone={() => edit(undefined)} />
        <CategoryUpload />
      </div>
      <Card title={t('Existing Categories')}>
        <Loaded query={query}>
          {(categories) =>
            categories.length === 0 ? (
              <EmptyState
                title={t('No categories yet')}
                description={t('Every product needs one.')}
              />
            ) : (
              <Rows>
                {categories.map((category) => (
                  <Row
                    key={category._id}
                    title={category.title}
                    icon={
                      <Picture
                        src={category.image}
                        alt=""
                        sizes="52px"
                        ratio="1"
                        className={classes.round}
                      />
                    }
                    aside={
                      <RowButtons
                        name={category.title}
                        onEdit={() => edit(category)}
                        onRemove={() => askToDelete(category)}
                      />
                    }
                  />
                ))}
              </Rows>
            )
          }
        </Loaded>
      </Card>
    </div>
  );
}
