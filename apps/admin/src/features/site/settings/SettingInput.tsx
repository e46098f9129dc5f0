import { NativeSelect, Switch, Textarea, TextInput } from '@mantine/core';
import { say } from '@pallu/messages';
import type { Form } from '@pallu/ui';
import { MoneyInput } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { toOptions } from '../../../data/words';
import type { Field, SettingValues } from './fields';
import { MediaInput } from '../../../components/MediaInput';

export function SettingInput({
  field,
  draft,
}: {
  field: Field;
  draft: Form<SettingValues>;
}): ReactElement {
  const { path, kind, options } = field;
  const label = say(field.label);
  const hint = field.hint && say(field.hint);
  const placeholder = field.placeholder && say(field.placeholder);
  const value = draft.values[path];
  const change = (next: string | boolean): void => draft.set({ [path]: next });
  const named = { name: path, label, description: hint, error: draft.faults[path] };
  const text = {
    ...named,
    placeholder,
    value: String(value),
    onChange: ({ target }: { target: { value: string } }) => change(target.value),
  };

  if (options) return <NativeSelect {...text} data={toOptions(options)} />;
  switch (kind) {
    case 'switch':
      return (
        <Switch
          {...named}
          size="md"
          checked={value === true}
          onChange={({ target }) => change(target.checked)}
        />
      );
    case 'picture':
    case 'video':
      return (
        <MediaInput kind={kind} label={label} hint={hint} url={String(value)} onChange={change} />
      );
    case 'lines':
    case 'links':
    case 'pincodes':
    case 'word-groups':
      return <Textarea {...text} autosize minRows={3} maxRows={16} />;
    case 'money':
      return <MoneyInput {...text} maw={320} />;
    case 'number':
      return <TextInput {...text} inputMode="decimal" maw={320} />;
    case 'url':
      return <TextInput {...text} type="url" placeholder="https://" />;
    default:
      return <TextInput {...text} type={kind} />;
  }
}
