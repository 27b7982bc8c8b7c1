import type { Hint } from '@sims/core';
import { useState } from 'preact/hooks';
import type { QuestTable } from './table';
import { waysOf, type Way } from './ways';

/** What has been picked so far in one position. */
interface Draft {
  readonly label?: string;
  readonly chosen?: readonly number[];
  readonly hint?: Hint;
  readonly hinted?: readonly number[];
}

export interface Orders extends Draft {
  readonly ways: readonly Way[];
  readonly way: Way | undefined;
  readonly choose: (way: Way) => void;
  readonly tap: (id: number) => void;
  /** Casts the spell with the targets that have been tapped, and the caster's choice for the rest. */
  readonly finish: () => void;
  readonly askForHint: () => void;
}

/** Puts an action together from taps. */
export function useOrders({ game, move }: Pick<QuestTable, 'game' | 'move'>): Orders {
  const view = game.view();
  const [latest, setLatest] = useState<Draft & { readonly view: unknown }>({ view });
  const draft: Draft = latest.view === view ? latest : {};
  const redraft = (next: Draft): void => setLatest({ ...next, view });
  const { chosen = [] } = draft;
  const ways = view.turn ? waysOf(view.turn) : [];
  const way =
    ways.find(({ label }) => label === draft.label) ??
    ways.toSorted((one, other) => other.worth - one.worth)[0];
  return {
    ...draft,
    ways,
    way,
    choose: ({ label }) => redraft({ label }),
    tap(id) {
      const next = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
      if (next.length === way!.taps) move([way!.actionOn(next)]);
      else redraft({ ...draft, chosen: next });
    },
    finish: () => move([way!.actionOn(chosen)]),
    askForHint() {
      const hint = game.model.show.hint!(game);
      const hinted = (hint.action?.match(/ \d+(?= |$)/g) ?? []).map(Number);
      const label = ways.find((one) => hinted.length > 0 && one.actionOn(hinted) === hint.action)?.label;
      redraft({ hint, hinted, label });
    },
  };
}
