import { Button } from '@mantine/core';
import { say, t } from '@pallu/messages';
import type { Settings } from '@pallu/sdk';
import { ActionBar, Card } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { toast } from 'react-hot-toast/headless';
import { useDraft } from '../../../components/use-draft';
import { saveSettings, shopQuery } from '../../../data/settings';
import { useIsUploading } from '../../../data/uploads';
import { checkValues, type SettingValues, shownFields, toSettings, toValues } from './fields';
import type { Section } from './sections';
import { SettingInput } from './SettingInput';

interface SectionFormProps {
  section: Pick<Section, 'groups'>;
  settings: Settings;
  /** Cards that follow the fields. */
  children?: ReactNode;
}

export function SectionForm({ section, settings, children }: SectionFormProps): ReactElement {
  const fields = section.groups.flatMap((group) => group.fields);
  const draft = useDraft(toValues(fields, settings));
  const { saved } = draft;
  const uploading = useIsUploading();
  const hasGateway = useQuery(shopQuery).data?.hasGateway;
  const groups = section.groups.filter(({ needsGateway }) => !needsGateway || hasGateway);

  async function save(values: SettingValues): Promise<void> {
    const stored = await saveSettings(toSettings(fields, values), toSettings(fields, saved));
    draft.reset(toValues(fields, stored), values);
    toast.success(t('Settings saved'));
  }

  return (
    <form
      className="stack"
      {...draft.props({
        check: (values) => checkValues(shownFields(fields, saved, values), values),
        save,
      })}
    >
      {groups.map(({ title, description, fields: group }) => (
        <Card key={say(title)} title={say(title)} description={description && say(description)}>
          {shownFields(group, saved, draft.values).map((field) => (
            <SettingInput key={field.path} field={field} draft={draft} />
          ))}
        </Card>
      ))}
      {children}
      {draft.dirty && (
        <ActionBar note={t('Not saved yet')} failure={draft.failure}>
          <Button variant="default" onClick={() => draft.reset()}>
            {t('Undo')}
          </Button>
          <Button type="submit" loading={draft.saving} disabled={uploading}>
            {t('Save')}
          </Button>
        </ActionBar>
      )}
    </form>
  );
}
