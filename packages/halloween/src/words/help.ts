import { textTable } from '@sims/core/internal';
import type { AnyHalloweenSimulation } from '../simulation';

/** A mod may have no undo, and no solver to give par or to vouch for a hint. */
export function helpText(game: AnyHalloweenSimulation): string[] {
  const { unknownRules } = game.view();
  const hint = `get a ${unknownRules ? 'promising' : 'winning'} move`;
  return [
    ...textTable(
      [
        ['north south east west', 'walk one home (or n s e w); the street is safe'],
        ['go ROW,COLUMN', 'walk to any home'],
        ['attack SLOT', "throw at everyone here; SLOT may be a candy's name"],
        ['attack SLOT x5', 'throw 5 times, but stop short of death'],
        ['attack SLOT until clear', 'the same, until no monster is left here'],
        ['rest N', 'stay here for N turns, while the residents act'],
        ['heal', 'walk to a haven, rest until full, and come back'],
        ['again', 'repeat the last of these, but stop short of death'],
        ['look [ROW,COLUMN]', 'see who lives here, or in any other home'],
        unknownRules
          ? ['map, inventory', 'see the homes, or your candy']
          : ['map, inventory, par', 'see the homes, your candy, or the turns to beat'],
        game.model.undoable ? ['hint, undo', `${hint}, or take a command back`] : ['hint', hint],
        ['save FILE, quit', ''],
      ],
      'll',
    ),
    'Few win without resting. Take a home with few, weak monsters first. Once it',
    'is a haven, "rest 200" there builds up the health for a harder one. The more',
    'people live in a haven, the faster you heal.',
  ];
}
