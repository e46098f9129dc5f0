import { type KeyboardEvent, type ReactElement, type ReactNode, useId, useState } from 'react';
import classes from './Tabs.module.css';

interface TabsProps {
  label: string;
  /** Each tab's title, and what it shows. */
  panels: Record<string, ReactNode>;
}

const STEPS: Record<string, number | undefined> = { ArrowRight: 1, ArrowLeft: -1 };

/** Plain tabs for pages that count their bytes. Arrow keys move between them. */
export function Tabs({ label, panels }: TabsProps): ReactElement {
  const id = useId();
  const titles = Object.keys(panels);
  const [selected, setSelected] = useState(0);

  function moveByArrow({ key }: KeyboardEvent): void {
    const step = STEPS[key];
    if (!step) return;
    const next = (selected + step + titles.length) % titles.length;
    setSelected(next);
    document.getElementById(`${id}-${next}`)?.focus();
  }

  return (
    <div>
      <div role="tablist" aria-label={label} className={classes.list}>
        {titles.map((title, index) => (
          <button
            key={title}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            className="eyebrow"
            aria-selected={index === selected}
            aria-controls={id}
            tabIndex={index === selected ? 0 : -1}
            onClick={() => setSelected(index)}
            onKeyDown={moveByArrow}
          >
            {title}
          </button>
        ))}
      </div>
      <div key={selected} id={id} role="tabpanel" aria-labelledby={`${id}-${selected}`}>
        {Object.values(panels)[selected]}
      </div>
    </div>
  );
}
