import { SimsError, type Action } from '@sims/core';
import { matchName, quote, suggestName } from '@sims/core/internal';
import type { FighterView } from '../view';
import { keyOf } from '../words/names';
import { castingOf } from './turn';
import { fightersOf, type QuestView, type TurnView } from './view';

const VERBS = ['strike', 'shoot', 'close'];
/** Words that a person may put between the others. */
const FILLERS = new Set(['on', 'at', 'and', 'the', 'with']);

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((word) => word !== '' && !FILLERS.has(word));

/**
 * The action that a typed line stands for, with names in place of ids or not, or nothing if it is no order.
 * A spell needs no `cast`, and a target alone is attacked in the usual way. The rules judge whether it is legal.
 */
export function parseCommand(line: string, view: QuestView, turn: TurnView): Action | undefined {
  const [first = '', ...rest] = wordsOf(line);
  const fighters = [...fightersOf(view).values()];
  if (VERBS.includes(first)) return attackOf(first, rest, fighters, turn);
  const usualVerb = turn.attacks[0]!.verb;
  if (first === 'attack') return attackOf(usualVerb, rest, fighters, turn);

  const words = first === 'cast' ? rest : [first, ...rest];
  const spell = leading(words, turn.spells, ({ name }) => [name]);
  if (spell) return castingOf(spell.found, targetsOf(spell.after, fighters, spell.found.targets));
  if (first === 'cast') throw unknownSpell(words, turn, fighters);
  return leading(words, fighters, namesOf) && attackOf(usualVerb, words, fighters, turn);
}

function attackOf(
  verb: string,
  words: readonly string[],
  fighters: readonly FighterView[],
  turn: TurnView,
): Action {
  const healthOf = (id: number): number => fighters.find((fighter) => fighter.id === id)!.health;
  const allowed = [...new Set(turn.attacks.map(({ target }) => target))];
  const weakestFirst = allowed.sort((first, second) => healthOf(first) - healthOf(second));
  const targets =
    words.length === 0 && allowed.length === 1 ? allowed : targetsOf(words, fighters, weakestFirst);
  if (targets.length === 1) return `${verb} ${targets[0]!}`;
  const example = fighters.find(({ id }) => id === allowed[0])!.name.toLowerCase();
  throw new SimsError('UNKNOWN_COMMAND', `Name one monster, such as: ${verb} ${example}`);
}

/** Ids and names in any mixture. A kind, such as `goblin`, is the first of `preferred` that is one and not yet named. */
function targetsOf(
  words: readonly string[],
  fighters: readonly FighterView[],
  preferred: readonly number[],
): number[] {
  const targets: number[] = [];
  const place = ({ id }: FighterView): number =>
    preferred.includes(id) && !targets.includes(id) ? preferred.indexOf(id) : preferred.length;
  for (let left = words; left.length > 0;) {
    const named = leading(
      left,
      fighters.toSorted((first, second) => place(first) - place(second)),
      namesOf,
    );
    if (!named) {
      const names = fighters.filter(({ id }) => preferred.includes(id)).map(({ name }) => name);
      const text = left.join(' ');
      throw new SimsError(
        'UNKNOWN_COMMAND',
        `Nobody here is called ${quote(text)}. ${suggestName(text, names)}`,
      );
    }
    targets.push(named.found.id);
    left = named.after;
  }
  return [...new Set(targets)];
}

function namesOf({ id, name, kind }: FighterView): string[] {
  return [String(id), name, kind];
}

/** The first item that is named by the most of the first words, and the words after them. */
function leading<Item>(
  words: readonly string[],
  items: readonly Item[],
  names: (item: Item) => string[],
): { found: Item; after: readonly string[] } | undefined {
  for (let count = words.length; count > 0; count--) {
    const text = words.slice(0, count).join(' ');
    // `1 2` is two ids, and not 12.
    if (count > 1 && /^\d/.test(text)) continue;
    const found = items.find((item) =>
      matchName(
        text,
        names(item).map((name) => wordsOf(name).join(' ')),
      ),
    );
    if (found) return { found, after: words.slice(count) };
  }
  return undefined;
}

function unknownSpell(
  [word]: readonly string[],
  { actor, spells }: TurnView,
  fighters: readonly FighterView[],
): SimsError {
  const { name } = fighters.find(({ id }) => id === actor)!;
  const advice = suggestName(
    word ?? '',
    spells.map((spell) => keyOf(spell.name)),
  );
  return new SimsError(
    'UNKNOWN_COMMAND',
    spells.length === 0 ? `${name} knows no spells.` : `Which spell? ${advice}`,
  );
}
