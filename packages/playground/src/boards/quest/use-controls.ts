import type { Hint } from '@sims/core';
import { useState } from 'preact/hooks';
import type { QuestProps } from './props';
import { skillsOf, type Skill } from './skills';

/** What has been picked so far in one position. */
interface Picks {
  readonly label?: string;
  readonly chosen?: readonly number[];
  readonly hint?: Hint;
  readonly hinted?: readonly number[];
}

export interface Controls extends Picks {
  readonly skills: readonly Skill[];
  readonly skill: Skill | undefined;
  readonly choose: (skill: Skill) => void;
  readonly tap: (id: number) => void;
  /** Casts the spell with the targets that have been tapped, and the caster's choice for the rest. */
  readonly finish: () => void;
  readonly askForHint: () => void;
}

/** Puts an action together from taps. */
export function useControls({
  game,
  move,
  markHelped,
}: Pick<QuestProps, 'game' | 'move' | 'markHelped'>): Controls {
  const view = game.view();
  const [latest, setLatest] = useState<Picks & { readonly view: unknown }>({ view });
  const picks: Picks = latest.view === view ? latest : {};
  const setPicks = (next: Picks): void => setLatest({ ...next, view });
  const { chosen = [] } = picks;
  const skills = view.turn ? skillsOf(view.turn) : [];
  const skill =
    skills.find(({ label }) => label === picks.label) ??
    skills.toSorted((one, other) => other.worth - one.worth)[0];
  return {
    ...picks,
    skills,
    skill,
    choose: ({ label }) => setPicks({ label }),
    tap(id) {
      const next = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
      if (next.length === skill!.taps) move([skill!.actionOn(next)]);
      else setPicks({ ...picks, chosen: next });
    },
    finish: () => move([skill!.actionOn(chosen)]),
    askForHint() {
      markHelped();
      const hint = game.model.show.hint!(game);
      const hinted = (hint.action?.match(/ \d+(?= |$)/g) ?? []).map(Number);
      const label = skills.find((one) => hinted.length > 0 && one.actionOn(hinted) === hint.action)?.label;
      setPicks({ hint, hinted, label });
    },
  };
}
