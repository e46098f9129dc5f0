import { Button } from '@mantine/core';
import { formatMoney } from '@pallu/rules';
import { type Form, IconButton } from '@pallu/ui';
import { IconPlus } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { Card } from '../../../components/Card';
import { Row } from '../../../components/Rows';
import { Sheet } from '../../../components/Sheet';
import { dotted } from '../../../data/words';
import { LineFields } from './LineFields';
import { ProductFinder } from './ProductFinder';
import { newLine, type ChatOrderValues } from './values';

export function LinesFields({ draft }: { draft: Form<ChatOrderValues> }): ReactElement {
  const { lines } = draft.values;
  const [finding, setFinding] = useState(false);

  return (
    <Card>
      {lines.map((line, index) => (
        <LineFields
          key={index}
          line={line}
          onChange={(changes) => draft.set({ lines: lines.with(index, { ...line, ...changes }) })}
          onRemove={
            lines.length > 1 ? () => draft.set({ lines: lines.toSpliced(index, 1) }) : undefined
          }
        />
      ))}
      <div>
        <Button
          variant="subtle"
          size="compact-sm"
          leftSection={<IconPlus size={16} />}
          onClick={() => setFinding(true)}
        >
          Add another piece
        </Button>
      </div>
      {finding && (
        <Sheet title="Add another piece" onClose={() => setFinding(false)}>
          <ProductFinder>
            {(product) => (
              <Row
                key={product._id}
                title={product.name}
                picture={product.image}
                aside={
                  <IconButton
                    label={`Add ${product.name}`}
                    disabled={product.stock === 0}
                    onClick={() => {
                      draft.set({ lines: [...lines, newLine(product)] });
                      setFinding(false);
                    }}
                  >
                    <IconPlus size={20} />
                  </IconButton>
                }
              >
                {dotted(
                  product.code,
                  product.stock > 0 ? formatMoney(product.price) : 'Out of Stock',
                )}
              </Row>
            )}
          </ProductFinder>
        </Sheet>
      )}
    </Card>
  );
}
