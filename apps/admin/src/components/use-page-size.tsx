import { NativeSelect } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { t } from '@pallu/messages';
import type { ReactElement } from 'react';

const LARGER = [25, 50, 100];

/** How many rows a list shows, which this device remembers, and the control that changes it. */
export function usePageSize(list: string, usual: number): [size: number, control: ReactElement] {
  const [chosen, choose] = useLocalStorage({
    key: `page-size-${list}`,
    defaultValue: usual,
    getInitialValueInEffect: false,
  });
  const size = LARGER.includes(chosen) ? chosen : usual;
  return [
    size,
    <NativeSelect
      key={list}
      aria-label={t('Rows on a page')}
      value={size}
      data={[usual, ...LARGER].map((count) => ({
        value: String(count),
        label: t('{count} on a page', { count }),
      }))}
      onChange={({ target }) => choose(Number(target.value))}
    />,
  ];
}
