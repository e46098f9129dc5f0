import { TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { Redirect } from '@pallu/sdk/admin';
import { FormDialog } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useDraft } from '../../../components/use-draft';
import { saveRedirect } from '../../../data/redirects';

interface RedirectDialogProps {
  /** A new one has no `to`. */
  redirect: Redirect;
  onClose: () => void;
}

export function RedirectDialog({ redirect, onClose }: RedirectDialogProps): ReactElement {
  const draft = useDraft(redirect);
  const { to: former } = draft.saved;
  return (
    <FormDialog
      title={former ? t('Edit redirect') : t('New redirect')}
      action={t('Save redirect')}
      draft={draft}
      check={({ from, to }) => ({
        from: checkFilled(from, msg('old link')),
        to: checkFilled(to, msg('new link')),
      })}
      save={(values) => saveRedirect({ ...values, seen: { to: former } })}
      onClose={onClose}
    >
      <TextInput
        label={t('Old link')}
        placeholder="/pages/our-weavers"
        description={t('A link that has a page in this shop shows that page instead.')}
        inputMode="url"
        autoCapitalize="none"
        readOnly={former !== ''}
        {...draft.field('from')}
      />
      <TextInput
        label={t('Leads to')}
        placeholder="/about"
        inputMode="url"
        autoCapitalize="none"
        {...draft.field('to')}
      />
    </FormDialog>
  );
}
