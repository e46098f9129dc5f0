import { Button, Checkbox } from '@mantine/core';
import { counted } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import { IconButton, Picture, Price, Tag } from '@pallu/ui';
import { IconBrandWhatsapp, IconPencil, IconTrash } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { useConfirm } from '../../../components/confirm';
import { StockLevel } from '../../../components/StockLevel';
import table from '../../../components/Table.module.css';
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
    done: 'Product deleted',
    failed: 'Delete failed',
  });
  const restore = useAction(() => restoreProduct(_id), { done: 'Restored as a draft' });
  const question = {
    title: 'Delete this product?',
    message: `“${name}” leaves the shop. You can restore it from the archive.`,
    action: 'Delete',
  };

  if (status === 'archived') {
    return (
      <Button
        variant="default"
        size="compact-sm"
        aria-label={`Restore ${name}`}
        loading={restore.busy}
        onClick={() => restore.run()}
      >
        Restore
      </Button>
    );
  }
  return (
    <>
      {status === 'live' && stock > 0 && (
        <IconButton
          label={`Sell ${name} in chat`}
          onClick={() => void navigate(paths.sellProduct(_id), { state })}
        >
          <IconBrandWhatsapp size={20} />
        </IconButton>
      )}
      <IconButton
        label={`Edit ${name}`}
        onClick={() => void navigate(paths.editProduct(_id), { state })}
      >
        <IconPencil size={20} />
      </IconButton>
      <IconButton
        label={`Delete ${name}`}
        disabled={remove.busy}
        onClick={() => confirm(question, remove.run)}
      >
        <IconTrash size={20} />
      </IconButton>
    </>
  );
}

interface ProductTableProps {
  products: Product[];
  selected: string[];
  onSelect: (ids: string[]) => void;
}

export function ProductTable({ products, selected, onSelect }: ProductTableProps): ReactElement {
  const state = useFromHere();
  const { data: categories = [] } = useQuery(categoriesQuery);
  const titleOf = (category: string): string =>
    categories.find(({ name }) => name === category)?.title ?? category;
  const selectable = products.filter(({ status }) => status !== 'archived').map(({ _id }) => _id);
  const chosenHere = selectable.filter((id) => selected.includes(id)).length;

  function choose(ids: string[], chosen: boolean): void {
    onSelect([...selected.filter((id) => !ids.includes(id)), ...(chosen ? ids : [])]);
  }

  return (
    <table className={`${table.table} ${classes.table}`} aria-label="Products">
      <thead>
        <tr>
          <th>
            <Checkbox
              label="Select all on this page"
              classNames={{ labelWrapper: classes.selectAll }}
              disabled={selectable.length === 0}
              checked={chosenHere > 0 && chosenHere === selectable.length}
              indeterminate={chosenHere > 0 && chosenHere < selectable.length}
              onChange={() => choose(selectable, chosenHere < selectable.length)}
            />
          </th>
          <th>Image</th>
          <th>Name</th>
          <th>Category</th>
          <th>Price</th>
          <th>Stock</th>
          <th data-end>Actions</th>
        </tr>
      </thead>
      <tbody>
        {products.map((product) => {
          const { _id, name, status, variants } = product;
          return (
            <tr key={_id} data-selected={selected.includes(_id) || undefined}>
              <td className={classes.select}>
                <Checkbox
                  label={<span className="visually-hidden">Select {name}</span>}
                  disabled={status === 'archived'}
                  checked={selected.includes(_id)}
                  onChange={({ target }) => choose([_id], target.checked)}
                />
              </td>
              <td className={classes.picture}>
                <Picture src={product.image} alt="" sizes="64px" ratio="3 / 4" />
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
                  {status === 'draft' && <Tag tone="info">Draft</Tag>}{' '}
                  {dotted(
                    product.code,
                    variants.length > 1 && counted(variants.length, 'option'),
                    product.featured && 'Featured',
                  )}
                </div>
              </td>
              <td className={classes.category}>{titleOf(product.category)}</td>
              <td className={classes.price}>
                <Price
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
                  <RowActions product={product} onDeleted={() => choose([_id], false)} />
                </div>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
