import { Button, Checkbox } from '@mantine/core';
import { t } from '@pallu/messages';
import { IconButton } from '@pallu/ui';
import { Card, Choices, Notice } from '@pallu/ui/office';
import { IconX } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { Mapping, ImportJobFile } from '../../../data/imports';
import { sentences } from '../../../data/words';
import { ColumnMapper } from './ColumnMapper';
import { FileFindings } from './FileFindings';
import { wordSource } from './words';

interface FilePreviewProps {
  file: ImportJobFile;
  busy: boolean;
  /** Columns that she has chosen, and that the preview does not show yet. */
  edited: Mapping | undefined;
  setEdited: (mapping: Mapping | undefined) => void;
  onChoose: (choices: ImportJobFile['choices']) => void;
  onRemove: () => void;
}

/** One file of an import job: what the shop needs to ask about it, and what it would do. */
export function FilePreview({
  file,
  busy,
  edited,
  setEdited,
  onChoose,
  onRemove,
}: FilePreviewProps): ReactElement {
  const { name, report, problem, unmatched, choices } = file;
  const sheet = unmatched ?? (report?.mapping && { ...report, mapping: report.mapping });
  const mapping = edited ?? unmatched?.mapping;

  function confirm(chosen: Mapping): void {
    onChoose({ mapping: chosen });
    setEdited(undefined);
  }

  return (
    <Card
      title={name}
      description={report && wordSource(report)}
      action={
        <IconButton label={t('Leave out {name}', { name })} disabled={busy} onClick={onRemove}>
          <IconX size={20} />
        </IconButton>
      }
    >
      {unmatched ? (
        <Notice>{t('Please say which columns hold the name and the price.')}</Notice>
      ) : (
        problem && (
          <Notice tone="bad">{sentences(problem, t('This file will be left out.'))}</Notice>
        )
      )}
      {report?.doubts.map((doubt) => (
        <Notice key={doubt} tone="warning">
          {doubt}
        </Notice>
      ))}
      {sheet && mapping && (
        <>
          <ColumnMapper
            columns={sheet.columns}
            examples={sheet.examples}
            mapping={mapping}
            onChange={setEdited}
          />
          <Button disabled={busy} onClick={() => confirm(mapping)}>
            {t('Use these columns')}
          </Button>
        </>
      )}
      {report && report.locations.length > 1 && (
        <Choices
          label={t('Add up the stock of these places')}
          options={report.locations.map((value) => ({ value, label: value }))}
          values={choices.locations ?? report.locations}
          onChange={(locations) => !busy && locations.length > 0 && onChoose({ locations })}
        />
      )}
      {report && (report.hiddenRows > 0 || choices.includeHiddenRows) && (
        <Checkbox
          label={t('Include hidden rows')}
          description={
            report.hiddenRows > 0 &&
            t(
              '{count, plural, one {The workbook hides # row.} other {The workbook hides # rows.}}',
              { count: report.hiddenRows },
            )
          }
          checked={choices.includeHiddenRows ?? false}
          disabled={busy}
          onChange={({ target }) => onChoose({ includeHiddenRows: target.checked })}
        />
      )}
      {sheet && !mapping && (
        <div className="inline">
          <Button variant="default" onClick={() => setEdited(sheet.mapping)}>
            {t('Match columns')}
          </Button>
          {report && report.doubts.length > 0 && (
            <Button variant="default" disabled={busy} onClick={() => confirm(sheet.mapping)}>
              {t('The columns are right')}
            </Button>
          )}
        </div>
      )}
      {report && <FileFindings report={report} done={false} />}
    </Card>
  );
}
