import fc from 'fast-check';
import type { World } from './world';

/** Chooses among what is open to someone. The first option is the plainest; with none, the deed is not done. */
export type Pick = <Option>(options: readonly Option[]) => Option;

/** Its weight is its chance while it is possible: small for what can always be done, or that would crowd out the rest. */
export type Deed = [weight: number, act: (world: World, pick: Pick) => Promise<unknown>];

/** Someone who lives in the world. Add a file in `people/`, and list it in `people/index.ts`. */
export interface Person {
  deeds: Record<string, Deed>;
  /** Does whatever is left for them to do, as it should be done. It is called until nobody has anything left. */
  settle?(world: World): Promise<void>;
  /** Holds what the shop shows to what they know, after every deed. */
  check?(world: World): Promise<void> | void;
}

/** Plain data, so that it can be shortened and played again. Each die makes one of the deed's choices. */
export type Story = { deed: string; dice: number[] }[];

export class NothingToChoose extends Error {}

/** Notes each choice in `made`, as dice that would make it again. */
export function pickBy(dice: number[], made: number[] = []): Pick {
  return (options) => {
    if (options.length === 0) throw new NothingToChoose();
    const choice = (dice[made.length] ?? 0) % options.length;
    made.push(choice);
    return options[choice];
  };
}

/** A shop is set up, someone buys, and then anything happens. A deed that is not possible costs nothing. */
export function anyStory(deeds: Record<string, Deed>): fc.Arbitrary<Story> {
  const dice = fc.array(fc.nat(839), { minLength: 12, maxLength: 12 });
  const doing = (...names: string[]) =>
    fc.record({
      deed: fc.oneof(
        ...names.map((name) => ({ weight: deeds[name][0], arbitrary: fc.constant(name) })),
      ),
      dice,
    });
  return fc
    .tuple(
      fc.array(doing('change a setting'), { minLength: 2, maxLength: 7, size: 'max' }),
      doing('change a setting', 'start an offer'),
      doing('check out', 'buy in chat', 'order as a reseller'),
      fc.array(doing(...Object.keys(deeds)), { minLength: 50, maxLength: 180, size: 'max' }),
    )
    .map((parts) => parts.flat());
}

/**
 * Drops deeds and makes choices plainer for as long as the story fails. `failing` gives the deeds that
 * were done before it failed, so that the many that were not possible go in one step.
 */
export async function shortest(
  story: Story,
  failing: (story: Story) => Promise<Story | undefined>,
): Promise<Story> {
  const tryFor = async (shorter: Story) => {
    const done = await failing(shorter);
    story = done ?? story;
    return done !== undefined;
  };
  for (let before; before !== story;) {
    before = story;
    for (const length of [4, 2, 1])
      for (let at = story.length - length; at >= 0; at = Math.min(at, story.length) - length)
        await tryFor(story.toSpliced(at, length));
    for (let at = 0; at < story.length; at++)
      for (let die = 0; die < (story[at]?.dice.length ?? 0); die++) {
        const { deed, dice } = story[at];
        if (dice[die] > 0) await tryFor(story.with(at, { deed, dice: dice.with(die, 0) }));
      }
  }
  return story;
}
