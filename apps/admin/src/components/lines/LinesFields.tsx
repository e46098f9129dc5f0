import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import { IconButton } from '@pallu/ui';
import { Row, Sheet } from '@pallu/ui/office';
import { IconPlus } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { dotted } from '../../data/words';
import { LineFields } from './LineFields';
import { ProductFinder } from './ProductFinder';
import { newLine, type Line } from './line';
import { BookedBy, isBookedOut } from './BookedBy';

interface LinesFieldsProps {
  lines: Line[];
  onChange: (lines: Line[]) => void;
  /** How many must stay. */
  least?: number;
}

export function LinesFields({ lines, onChange, least = 0 }: LinesFieldsProps): ReactElement {
  const [finding, setFinding] = useState(false);

  return (
    <>
      {lines.map((line, index) => (
        <LineFields
          key={index}
          line={line}
          onChange={(changes) => onChange(lines.with(index, { ...line, ...changes }))}
          onRemove={lines.length > least ? () => onChange(lines.toSpliced(index, 1)) : undefined}
        />
      ))}
      <div>
        <Button
          variant="subtle"
          size="compact-sm"
          leftSection={<IconPlus size={16} />}
          onClick={() => setFinding(true)}
        >
          {t('Add another piece')}
        </Button>
      </div>
      {finding && (
        <Sheet title={t('Add another piece')} onClose={() => setFinding(false)}>
          <ProductFinder>
            {(product) => (
              <Row
                key={product._id}
                title={product.name}
                picture={product.image}
                aside={
                  <IconButton
                    label={t('Add {name}', { name: product.name })}
                    disabled={product.stock === 0}
                    onClick={() => {
                      onChange([...lines, newLine(product)]);
                      setFinding(false);
                    }}
                  >
                    <IconPlus size={20} />
                  </IconButton>
                }
              >
                {dotted(
                  product.code,
                  product.stock > 0 || isBookedOut(product)
                    ? formatRupees(product.price)
                    : t('Out of Stock'),
                )}
                {isBookedOut(product) && <BookedBy product={product} />}
              </Row>
            )}
          </ProductFinder>
        </Sheet>
      )}
    </>
  );
}
