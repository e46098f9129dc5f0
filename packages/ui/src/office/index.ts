// The back office's kit. Its shared styles are `@pallu/ui/office.css`.

export { ActionBar } from './ActionBar';
export { Beside } from './Beside';
export { Card } from './Card';
export { Chips } from './Chips';
export { Choices } from './Choices';
export {
  DISCARD_QUESTION,
  useConfirm,
  QuestionSheet,
  ConfirmProvider,
  type Question,
} from './confirm';
export { CopyField } from './CopyField';
export { Figures } from './Figures';
export { FileDrop } from './FileDrop';
export { FilePickButton } from './FilePickButton';
export { Filters } from './Filters';
export { Fold } from './Fold';
export { FormDialog } from './FormDialog';
export { LanguageChoice } from './LanguageChoice';
export { LinkContext } from './Link';
export { LinkTabs } from './LinkTabs';
export { MoneyInput } from './MoneyInput';
export { Notice } from './Notice';
export { Page, PageFrame } from './Page';
export { RowButtons } from './RowButtons';
export { Rows, Row } from './Rows';
export { SearchBox } from './SearchBox';
export { Sheet, SheetButtons } from './Sheet';
export { StockLevel } from './StockLevel';
export { Tile, Tiles } from './Tiles';
export { UploadProgress } from './UploadProgress';
export { WhatsAppButton } from './WhatsAppButton';
export { WorkLine, WorkLines } from './WorkLines';
export { WorkProgress } from './WorkProgress';
