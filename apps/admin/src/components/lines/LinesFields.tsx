import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { Sheet } from '@pallu/ui/office';
import { IconPlus } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { LineFields } from './LineFields';
import { PieceTile } from './PieceTile';
import { ProductFinder } from './ProductFinder';
import { newLine, type Line } from './line';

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
        <Sheet tall title={t('Add another piece')} onClose={() => setFinding(false)}>
          <ProductFinder>
            {(product) => (
              <PieceTile
                key={product._id}
                product={product}
                onAdd={() => {
                  onChange([...lines, newLine(product)]);
                  setFinding(false);
                }}
              />
            )}
          </ProductFinder>
        </Sheet>
      )}
    </>
  );
}
