import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { Notice } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { productIdsIn } from '../data/collections';
import { useAction } from './use-action';

interface RuleNoticeProps {
  name: string;
  title: string;
  onChoose: (productIds: string[]) => void;
}

/** A sale or an add-on does not follow a collection's rule, which may itself go by price. */
export function RuleNotice({ name, title, onChoose }: RuleNoticeProps): ReactElement {
  const choose = useAction(async () => onChoose(await productIdsIn(name)));
  return (
    <Notice tone="warning">
      <div className="stack">
        <p>
          {t(
            '{title} fills itself by a rule. This applies only to the pieces that you added to it by hand.',
            { title },
          )}
        </p>
        <Button variant="default" loading={choose.busy} onClick={() => choose.run()}>
          {t('Choose all that it has now')}
        </Button>
      </div>
    </Notice>
  );
}
