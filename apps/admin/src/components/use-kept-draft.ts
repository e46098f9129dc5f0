import { t } from '@pallu/messages';
import { DAY, MINUTE } from '@pallu/rules';
import type { Form } from '@pallu/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { toast } from 'react-hot-toast/headless';
import { useLocation } from 'react-router-dom';
import { hasCode } from '../data/errors';
import { keep, recall } from '../data/kept';
import { useDraft } from './use-draft';

interface Kept<Values> {
  saved: Values;
  /** Only if something was typed. */
  values?: Values;
  mark: string;
}

/** An untouched form is the same for the next buyer, so only a prompt second try counts as a repeat. */
const UNTOUCHED_LASTS = 5 * MINUTE;
/** After these refusals a draft cannot be saved, so a reload must not bring it back. */
const DEAD_ENDS = ['key_reused', 'unit_conflict', 'variant_removed'];

/**
 * A page's form, which outlasts a reload or a closed app until it is saved or discarded. Its `mark`, such
 * as its idempotency key, is kept with it: what was sent before the reload still acts only once.
 */
export function useKeptDraft<Values extends object>(
  initial: () => Values,
  mark: string,
): [draft: Form<Values>, mark: string] {
  const name = `draft-${useLocation().pathname}`;
  const [opened] = useState((): Kept<Values> & { isNew?: true } => {
    const kept = recall(name, DAY) as Kept<Values> | undefined;
    const isUsable = kept && (kept.values ?? recall(name, UNTOUCHED_LASTS));
    return isUsable ? kept : { saved: initial(), mark, isNew: true };
  });
  const draft = useDraft(opened.saved);
  const { saved, values, dirty } = draft;
  const [outcome, setOutcome] = useState<'unknown' | 'dead-end' | undefined>(
    opened.isNew || opened.values ? undefined : 'unknown',
  );
  const isKept = outcome === 'unknown' || (dirty && outcome !== 'dead-end');

  const restore = useEffectEvent(() => {
    if (!opened.values) return;
    draft.set(opened.values);
    toast(t('What you typed earlier is filled in again.'), { id: name });
  });
  useEffect(() => {
    restore();
    return () => keep(name);
  }, [name]);
  useEffect(() => {
    const kept = { saved, values: dirty ? values : undefined, mark: opened.mark };
    keep(name, isKept ? kept : undefined);
  }, [name, isKept, dirty, saved, values, opened]);

  const props: Form<Values>['props'] = ({ save, ...submission }) =>
    draft.props({
      ...submission,
      async save(sent) {
        setOutcome('unknown');
        const result = await save(sent).catch((error: unknown) => {
          if (hasCode(error, ...DEAD_ENDS)) setOutcome('dead-end');
          throw error;
        });
        setOutcome(undefined);
        return result;
      },
    });
  return [{ ...draft, props }, opened.mark];
}
