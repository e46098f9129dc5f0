import { FileDrop } from '@pallu/ui/office';
import { IconFileSpreadsheet } from '@tabler/icons-react';
import type { ReactElement } from 'react';

const SHEETS = {
  'text/csv': ['.csv'],
  'text/plain': ['.tsv', '.txt'],
  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet': ['.xlsx'],
  'application/vnd.ms-excel': ['.xls'],
  'application/zip': ['.zip'],
};

interface SheetDropProps {
  label: string;
  disabled: boolean;
  onDrop: (files: File[]) => void;
  children: string;
}

export function SheetDrop({ children, ...drop }: SheetDropProps): ReactElement {
  return (
    <FileDrop multiple accept={SHEETS} {...drop}>
      <IconFileSpreadsheet size={28} />
      <span aria-live="polite">{children}</span>
    </FileDrop>
  );
}
