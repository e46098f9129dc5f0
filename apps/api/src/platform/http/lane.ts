import { sum } from '../collections';

/** How many may wait for a lane, from all networks and from one. */
const LONGEST_LINE = { all: 256, own: 128 };

export interface Place {
  network: string;
  bytes: number;
  /** Called once: it has been let in, or it never will be. */
  settle(isIn: boolean): void;
}

/** Lets work in for as long as its bytes fit, and keeps the rest in line. */
export class Lane {
  readonly #room: number;
  readonly #share: number;
  readonly #inside = new Set<Place>();
  readonly #waiting = new Set<Place>();

  /** One network has at most `share` of the `room`. What is larger than either goes alone. */
  constructor({ room, share }: { room: number; share: number }) {
    this.#room = room;
    this.#share = share;
  }

  join(place: Place, canWait: boolean): void {
    if (this.#letIn(place)) return;
    const own = [...this.#waiting].filter(({ network }) => network === place.network);
    if (canWait && this.#waiting.size < LONGEST_LINE.all && own.length < LONGEST_LINE.own)
      this.#waiting.add(place);
    else place.settle(false);
  }

  /** Harmless to repeat. */
  leave(place: Place): void {
    if (this.#waiting.delete(place)) place.settle(false);
    if (this.#inside.delete(place)) for (const next of this.#waiting) this.#letIn(next);
  }

  #letIn(place: Place): boolean {
    const inside = [...this.#inside];
    const own = inside.filter(({ network }) => network === place.network);
    const fits = (others: Place[], most: number): boolean =>
      others.length === 0 || sum(others, ({ bytes }) => bytes) + place.bytes <= most;
    if (!fits(inside, this.#room) || !fits(own, this.#share)) return false;
    this.#waiting.delete(place);
    this.#inside.add(place);
    place.settle(true);
    return true;
  }
}
