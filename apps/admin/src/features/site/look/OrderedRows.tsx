import { t } from '@pallu/messages';
import { IconButton } from '@pallu/ui';
import { Row, Rows, useConfirm } from '@pallu/ui/office';
import { IconArrowDown, IconArrowUp, IconPencil, IconTrash } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import classes from './Look.module.css';

interface OrderedRowsProps<Item> {
  items: Item[];
  nameOf: (item: Item) => string;
  detailOf?: (item: Item) => ReactNode;
  canEdit?: (item: Item) => boolean;
  canRemove?: (item: Item) => boolean;
  onEdit: (index: number) => void;
  onChange: (items: Item[]) => void;
}

export function MoveButtons<Item>({
  name,
  items,
  index,
  onChange,
}: {
  name: string;
  items: Item[];
  index: number;
  onChange: (items: Item[]) => void;
}): ReactElement {
  const move = (to: number): void =>
    onChange(items.toSpliced(index, 1).toSpliced(to, 0, ...items.slice(index, index + 1)));
  return (
    <>
      <IconButton
        label={t('Move {name} up', { name })}
        disabled={index === 0}
        onClick={() => move(index - 1)}
      >
        <IconArrowUp size={20} />
      </IconButton>
      <IconButton
        label={t('Move {name} down', { name })}
        disabled={index === items.length - 1}
        onClick={() => move(index + 1)}
      >
        <IconArrowDown size={20} />
      </IconButton>
    </>
  );
}

export function RemoveButton({
  name,
  onClick,
}: {
  name: string;
  onClick: () => void;
}): ReactElement {
  return (
    <IconButton label={t('Remove {name}', { name })} onClick={onClick}>
      <IconTrash size={20} />
    </IconButton>
  );
}

/** A list that the seller puts in order with a thumb or a keyboard. */
export function OrderedRows<Item>({
  items,
  nameOf,
  detailOf,
  canEdit,
  canRemove,
  onEdit,
  onChange,
}: OrderedRowsProps<Item>): ReactElement {
  const confirm = useConfirm();
  const names = items.map(nameOf);
  return (
    <Rows>
      {items.length === 0 && <Row title={t('None yet.')} />}
      {items.map((item, index) => {
        const name = nameOf(item);
        const question = {
          title: t('Remove “{name}”?', { name }),
          message: t('Shoppers still see it until you publish.'),
          action: t('Remove'),
        };
        return (
          // By name, so that the focus moves with its row.
          <Row
            key={names.indexOf(name) === index ? name : index}
            title={name}
            aside={
              <div className={classes.tools}>
                {canEdit?.(item) !== false && (
                  <IconButton label={t('Edit {name}', { name })} onClick={() => onEdit(index)}>
                    <IconPencil size={20} />
                  </IconButton>
                )}
                {canRemove?.(item) !== false && (
                  <RemoveButton
                    name={name}
                    onClick={() => confirm(question, () => onChange(items.toSpliced(index, 1)))}
                  />
                )}
                <MoveButtons name={name} items={items} index={index} onChange={onChange} />
              </div>
            }
          >
            {detailOf?.(item)}
          </Row>
        );
      })}
    </Rows>
  );
}
