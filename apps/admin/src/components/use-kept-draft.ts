import { t } from '@pallu/messages';
import { DAY } from '@pallu/rules';
import type { Form } from '@pallu/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { toast } from 'react-hot-toast/headless';
import { useLocation } from 'react-router-dom';
import { keep, recall } from '../data/kept';
import { useDraft } from './use-draft';

interface Kept<Values> {
  saved: Values;
  values: Values;
  mark: string;
}

/**
 * A page's form, which outlasts a reload or a closed app until it is saved or discarded. Its `mark`, such
 * as its idempotency key, is kept with it: what was sent before the reload still acts only once.
 */
export function useKeptDraft<Values extends object>(
  initial: () => Values,
  mark: string,
): [draft: Form<Values>, mark: string] {
  const name = `draft-${useLocation().pathname}`;
  const [opened] = useState((): Omit<Kept<Values>, 'values'> & { values?: Values } => {
    return (recall(name, DAY) as Kept<Values> | undefined) ?? { saved: initial(), mark };
  });
  const draft = useDraft(opened.saved);
  const { saved, values, dirty } = draft;

  const restore = useEffectEvent(() => {
    if (!opened.values) return;
    draft.set(opened.values);
    toast(t('What you typed earlier is filled in again.'), { id: name });
  });
  useEffect(() => {
    restore();
    return () => keep(name);
  }, [name]);
  useEffect(
    () => keep(name, dirty ? { saved, values, mark: opened.mark } : undefined),
    [name, dirty, saved, values, opened],
  );
  return [draft, opened.mark];
}
