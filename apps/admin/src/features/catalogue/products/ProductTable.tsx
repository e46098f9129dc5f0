import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { WHOLE_RUPEES } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import { IconButton, Picture, Price, Tag } from '@pallu/ui';
import { StockLevel, useConfirm } from '@pallu/ui/office';
import { IconBrandWhatsapp, IconPencil, IconTrash } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { Tick, TickAll, type Ticking, withTicks } from '../../../components/Ticks';
import { useAction } from '../../../components/use-action';
import { useFromHere } from '../../../components/way-back';
import { categoriesQuery } from '../../../data/categories';
import { paths } from '../../../data/paths';
import { deleteProducts, restoreProduct } from '../../../data/products';
import { dotted } from '../../../data/words';
import classes from './Products.module.css';

function RowActions({
  product: { _id, name, status, stock },
  onDeleted,
}: {
  product: Product;
  onDeleted: () => void;
}): ReactElement {
  const confirm = useConfirm();
  const navigate = useNavigate();
  const state = useFromHere();
  const remove = useAction(() => deleteProducts([_id]).then(onDeleted), {
    done: t('Product deleted'),
    failed: t('Delete failed'),
  });
  const restore = useAction(() => restoreProduct(_id), { done: t('Restored as a draft') });
  const question = {
    title: t('Delete this product?'),
    message: t('“{name}” leaves the shop. You can restore it from the archive.', { name }),
    action: t('Delete'),
  };

  if (status === 'archived') {
    return (
      <Button
        variant="default"
        size="compact-sm"
        aria-label={t('Restore {name}', { name })}
        loading={restore.busy}
        onClick={() => restore.run()}
      >
        {t('Restore')}
      </Button>
    );
  }
  return (
    <>
      {status === 'live' && stock > 0 && (
        <IconButton
          label={t('Sell {name} in chat', { name })}
          onClick={() => void navigate(paths.sellProduct(_id), { state })}
        >
          <IconBrandWhatsapp size={20} />
        </IconButton>
      )}
      <IconButton
        label={t('Edit {name}', { name })}
        onClick={() => void navigate(paths.editProduct(_id), { state })}
      >
        <IconPencil size={20} />
      </IconButton>
      <IconButton
        label={t('Delete {name}', { name })}
        disabled={remove.busy}
        onClick={() => confirm(question, remove.run)}
      >
        <IconTrash size={20} />
      </IconButton>
    </>
  );
}

export function ProductTable({
  products,
  ...ticking
}: Ticking & { products: Product[] }): ReactElement {
  const state = useFromHere();
  const { data: categories = [] } = useQuery(categoriesQuery);
  const titleOf = (category: string): string =>
    categories.find(({ name }) => name === category)?.title ?? category;
  const selectable = products.filter(({ status }) => status !== 'archived').map(({ _id }) => _id);

  return (
    <table className={`table ${classes.table}`} aria-label={t('Products')}>
      <thead>
        <tr>
          <TickAll ids={selectable} {...ticking} />
          <th>{t('Image')}</th>
          <th>{t('Name')}</th>
          <th>{t('Category')}</th>
          <th>{t('Price')}</th>
          <th>{t('Stock')}</th>
          <th data-end>{t('Actions')}</th>
        </tr>
      </thead>
      <tbody>
        {products.map((product) => {
          const { _id, name, status, variants } = product;
          return (
            <tr key={_id} data-selected={ticking.selected.includes(_id) || undefined}>
              <Tick id={_id} name={name} disabled={status === 'archived'} {...ticking} />
              <td className={classes.picture}>
                <Picture src={product.image} alt="" sizes="64px" />
              </td>
              <td className={classes.name}>
                {status === 'archived' ? (
                  name
                ) : (
                  <Link to={paths.editProduct(_id)} state={state}>
                    {name}
                  </Link>
                )}
                <div className="muted small">
                  {status === 'draft' && <Tag tone="info">{t('Draft')}</Tag>}{' '}
                  {dotted(
                    product.code,
                    variants.length > 1 &&
                      t('{count, plural, one {# option} other {# options}}', {
                        count: variants.length,
                      }),
                    product.price < product.regularPrice && t('Offer running'),
                    product.featured && t('Featured'),
                  )}
                </div>
              </td>
              <td className={classes.category}>{titleOf(product.category)}</td>
              <td className={classes.price}>
                <Price
                  currency={WHOLE_RUPEES}
                  amount={product.price}
                  unit={product.unit}
                  from={variants.some(({ price }) => price !== product.price)}
                />
              </td>
              <td className={classes.stock}>
                <StockLevel product={product} />
              </td>
              <td className={classes.actions}>
                <div>
                  <RowActions
                    product={product}
                    onDeleted={() => withTicks(ticking, [_id], false)}
                  />
                </div>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
