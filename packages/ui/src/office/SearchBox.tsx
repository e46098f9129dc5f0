import { TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';

const DEBOUNCE = 300;

interface SearchBoxProps {
  placeholder: string;
  value: string;
  /** Takes the focus when its sheet opens. */
  focused?: boolean;
  onSearch: (words: string) => void;
}

export function SearchBox({ placeholder, value, focused, onSearch }: SearchBoxProps): ReactElement {
  // While the seller types, the text runs ahead of the search; otherwise the box follows the URL.
  const [typed, setTyped] = useState<string>();
  const search = useDebouncedCallback((words: string) => onSearch(words.trim()), DEBOUNCE);

  return (
    <TextInput
      type="search"
      data-autofocus={focused}
      aria-label={placeholder}
      placeholder={placeholder}
      maxLength={200}
      leftSection={<IconSearch size={18} />}
      leftSectionPointerEvents="none"
      value={typed ?? value}
      onChange={({ target }) => {
        setTyped(target.value);
        search(target.value);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        search.flush();
      }}
      onBlur={() => {
        search.flush();
        setTyped(undefined);
      }}
    />
  );
}
