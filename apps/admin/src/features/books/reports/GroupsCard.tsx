import { Button } from '@mantine/core';
import { type Phrase, say, t } from '@pallu/messages';
import type { Earnings } from '@pallu/sdk/admin';
import { Card, Chips } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { oneOf } from '../../../components/use-list-params';
import { FigureCell } from './FigureCell';
import { type Figure, FIGURES } from './figures';
import classes from './Reports.module.css';

const FIRST_ROWS = 5;

type Grouping = keyof Earnings['by'];

interface GroupsCardProps {
  title: string;
  description?: string;
  groups: Earnings['by'];
  groupings: Partial<Record<Grouping, Phrase>>;
  chosen: string;
  onChoose: (by: string) => void;
  /** The first is also drawn as a bar. */
  figures: [Figure, Figure];
}

/** Two figures for each group, by one of a few groupings. Those with nothing in them are left out. */
export function GroupsCard({
  title,
  description,
  groups,
  groupings,
  chosen,
  onChoose,
  figures,
}: GroupsCardProps): ReactElement | null {
  const [showsAll, setShowsAll] = useState(false);
  const filled = Object.entries(groupings).filter(([by]) => groups[by as Grouping].length > 0);
  if (filled.length === 0) return null;
  const options = Object.fromEntries(filled) as Record<Grouping, Phrase>;
  const by = oneOf(options, chosen);
  const rows = groups[by];
  const most = Math.max(1, ...rows.map(({ now }) => now[figures[0]]));

  return (
    <Card title={title} description={description}>
      <Chips wraps label={title} options={options} value={by} onChange={onChoose} />
      <table className={classes.table}>
        <thead>
          <tr>
            <th scope="col">{say(options[by])}</th>
            {figures.map((figure) => (
              <th key={figure} scope="col">
                {say(FIGURES[figure])}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="small">
          {rows.slice(0, showsAll ? undefined : FIRST_ROWS).map((row) => (
            <tr key={row.key}>
              <th scope="row">
                {row.name}
                <span
                  className={classes.share}
                  style={{ width: `${Math.max(0, (100 * row.now[figures[0]]) / most)}%` }}
                />
              </th>
              {figures.map((figure) => (
                <FigureCell key={figure} of={row} figure={figure} group={{ by, key: row.key }} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > FIRST_ROWS && (
        <Button variant="default" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('Show fewer') : t('Show {count} more', { count: rows.length - FIRST_ROWS })}
        </Button>
      )}
    </Card>
  );
}
