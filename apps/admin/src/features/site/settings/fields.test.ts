import { expect, test } from 'vitest';
import { shownFields, toSettings } from './fields';
import { SECTIONS } from './sections';

const FIELDS = Object.values(SECTIONS).flatMap(({ groups }) =>
  groups.flatMap(({ fields }) => fields),
);

test.each(FIELDS.filter(({ kind }) => kind !== 'switch'))(
  '$path stays in sight once it is emptied, and is sent',
  (field) => {
    const [group, name] = field.path.split('.');
    const [saved, emptied] = [{ [field.path]: '12' }, { [field.path]: '' }];
    expect(shownFields([field], saved, emptied)).toEqual([field]);
    expect(['', null, []]).toContainEqual(toSettings([field], emptied)[group][name]);
  },
);
