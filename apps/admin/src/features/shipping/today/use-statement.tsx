import { t } from '@pallu/messages';
import { formatDate, startOfDay } from '@pallu/rules';
import type { QueueRow, StatementFinding, StatementReport } from '@pallu/sdk';
import { FilePickButton, Notice } from '@pallu/ui/office';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { Screenshot } from '../../../components/Screenshot';
import { messageOf } from '../../../data/errors';
import { checkStatement } from '../../../data/today';
import { keyOf } from './queues';
import classes from './Today.module.css';

interface Statement {
  button: ReactElement;
  /** The ticks are about to change. */
  isReading: boolean;
  /** How the last file went. */
  outcome: ReactNode;
  screenshotOf: (row: QueueRow) => ReactNode;
  findingOf: (row: QueueRow) => ReactNode;
  /** The claim, with the reference that she picked for its screenshot. */
  named: (row: QueueRow) => QueueRow;
}

function isFound({ outcome }: StatementFinding): boolean {
  return outcome === 'found';
}

/** Kept while the app is open, so that an older file does not bear out a payment that has gone back since. */
const undone = new Set<string>();

function withoutUndone(claim: StatementFinding): StatementFinding {
  const suggestions = claim.suggestions.filter((reference) => !undone.has(reference));
  if (!isFound(claim) || !undone.has(claim.reference)) return { ...claim, suggestions };
  const message = t('The statement shows money going out with this reference.');
  return { ...claim, outcome: 'check', message };
}

function Outcome({ from, to, claims, unread }: StatementReport): ReactElement {
  const count = claims.filter(isFound).length;
  return (
    <Notice tone={unread.length > 0 ? 'warning' : 'info'}>
      <p>
        {t(
          '{count, plural, =0 {No payment was ticked from your statement of {from} to {to}.} one {# payment was ticked from your statement of {from} to {to}.} other {# payments were ticked from your statement of {from} to {to}.}}',
          { count, from: formatDate(startOfDay(from)), to: formatDate(startOfDay(to)) },
        )}
      </p>
      {unread.map((fault) => (
        <p key={fault}>{fault}</p>
      ))}
    </Notice>
  );
}

/** Ticks the claims that a bank statement bears out, and says why not the others. Confirming is left to her. */
export function useStatement(
  rows: QueueRow[],
  selected: QueueRow[],
  onSelect: (rows: QueueRow[]) => void,
): Statement {
  const [findings, setFindings] = useState<StatementFinding[]>([]);
  const [picked, setPicked] = useState<Record<string, string | undefined>>({});
  const tick = (keys: string[], off: string[] = []): void =>
    onSelect(
      rows.filter((row) =>
        selected.includes(row) ? !off.includes(keyOf(row)) : keys.includes(keyOf(row)),
      ),
    );
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);
  const upload = useMutation({
    async mutationFn(file: File) {
      const report = await checkStatement(file);
      for (const reference of report.undone) undone.add(reference);
      return { ...report, claims: report.claims.map(withoutUndone) };
    },
    gcTime: 0,
    onSuccess({ claims }) {
      // She has opened another queue meanwhile, and its ticks were dropped.
      if (!isShown.current) return;
      // What one statement has shown stays true beside another's, unless that puts it in doubt.
      const found = findings.filter(isFound);
      const doubted = claims.filter(({ outcome }) => outcome === 'check').map(keyOf);
      setFindings([...found.filter((each) => !doubted.includes(keyOf(each))), ...claims]);
      // A reference that she picked may have gone back since.
      const stale = claims.filter((each) => {
        const reference = picked[keyOf(each)];
        return reference && !each.suggestions.includes(reference);
      });
      tick(claims.filter(isFound).map(keyOf), [
        ...found.map(keyOf).filter((key) => doubted.includes(key)),
        ...stale.map(keyOf),
        ...claims.filter(({ reference }) => undone.has(reference)).map(keyOf),
      ]);
    },
  });
  const find = (row: QueueRow): StatementFinding | undefined =>
    findings.find((each) => keyOf(each) === keyOf(row));
  // Taking the tick off takes a wrong pick back.
  const kept = Object.entries(picked).filter(([key]) => selected.some((row) => keyOf(row) === key));
  if (kept.length < Object.keys(picked).length) setPicked(Object.fromEntries(kept));

  return {
    button: (
      <FilePickButton
        accept=".csv,.xlsx,.xls,.txt,text/csv"
        busy={upload.isPending}
        onPick={upload.mutate}
      >
        {t('Bank statement')}
      </FilePickButton>
    ),
    isReading: upload.isPending,
    outcome: upload.error ? (
      <Notice tone="bad">{messageOf(upload.error)}</Notice>
    ) : (
      upload.data && <Outcome {...upload.data} />
    ),
    screenshotOf: (row) =>
      row.screenshotId && (
        <Screenshot
          id={row.screenshotId}
          amount={row.amount ?? 0}
          choices={{
            references: find(row)?.suggestions ?? [],
            onChoose(reference) {
              setPicked({ ...picked, [keyOf(row)]: reference });
              tick([keyOf(row)]);
            },
          }}
        />
      ),
    findingOf(row) {
      const [finding, reference] = [find(row), picked[keyOf(row)]];
      return (
        finding && (
          <p
            className={`small ${classes.finding}`}
            data-outcome={reference ? 'found' : finding.outcome}
          >
            {reference ? t('Reference {reference}', { reference }) : finding.message}
          </p>
        )
      );
    },
    named: (row) => ({ ...row, reference: picked[keyOf(row)] ?? row.reference }),
  };
}
