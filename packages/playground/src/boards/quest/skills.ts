import type { Action } from '@sims/core';
import { capitalize } from '@sims/core/internal';
import { attackText, castingOf, spellText, type TurnView } from '@sims/rpg-party/internal';

/** A verb or a spell: what a tap on a fighter will do. */
export interface Skill {
  readonly label: string;
  /** What it does. */
  readonly note: string;
  /** By id, what it would do to each whom it can be used on. */
  readonly targets: ReadonlyMap<number, string>;
  /** The taps that complete it. */
  readonly taps: number;
  /** The skill with the most is chosen at first. */
  readonly worth: number;
  actionOn(chosen: readonly number[]): Action;
}

const NOTES = {
  strike: 'At close range, one can only strike.',
  shoot: 'Each shows the chance to hit, and the damage.',
  close: 'It takes the turn, and stops that monster from shooting or casting.',
};

export function skillsOf({ attacks, spells }: TurnView): Skill[] {
  const weapons = [...new Set(attacks.map(({ verb }) => verb))].map((verb): Skill => {
    const open = attacks.filter((attack) => attack.verb === verb);
    return {
      label: capitalize(verb),
      note: NOTES[verb],
      targets: new Map(
        open.map((attack) => [attack.target, `${verb === 'close' ? 'then ' : ''}${attackText(attack)}`]),
      ),
      taps: 1,
      worth: 0,
      actionOn: ([id]) => `${verb} ${id!}`,
    };
  });
  const castable = spells.filter(({ obstacle }) => !obstacle);
  return [
    ...weapons,
    ...castable.map((spell) => ({
      label: spell.name,
      note: `${spell.cost} mana: ${spellText(spell)}.`,
      targets: new Map(spell.targets.map((id) => [id, `${spell.chance}%`])),
      taps: Math.min(spell.targets.length, spell.mostTargets),
      worth: spell.worth,
      actionOn: (chosen: readonly number[]) => castingOf(spell, chosen),
    })),
  ];
}
