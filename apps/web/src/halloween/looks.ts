const RESIDENTS = new Map([
  ['Person', '🙂'],
  ['Zombie', '🧟'],
  ['Vampire', '🧛'],
  ['Ghoul', '👻'],
  ['Werewolf', '🐺'],
]);
const WEAPONS = new Map([
  ['HersheyKisses', '💋'],
  ['SourStraws', '🍭'],
  ['ChocolateBars', '🍫'],
  ['NerdBombs', '💣'],
]);

export const residentEmoji = (kind: string): string => RESIDENTS.get(kind) ?? '👾';
export const weaponEmoji = (kind: string): string => WEAPONS.get(kind) ?? '🍬';
