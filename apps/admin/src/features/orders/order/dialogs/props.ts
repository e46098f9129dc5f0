import type { StaffOrder } from '@pallu/sdk';

export interface OrderDialogProps {
  order: StaffOrder;
  onClose: () => void;
}
