import { capitalize, countOf, formatNumber, listOf } from '@sims/core/internal';
import type { Blow, RpgEvent } from '../events';
import type { FighterView } from '../view';

/** What one side's statuses of one name have done. */
interface Account {
  readonly status: string;
  readonly sources: Set<string>;
  readonly isMonsters: boolean;
  dealt: number;
  stopped: number;
  healed: number;
  turns: number;
}

/** What the statuses of one battle have done in all, gathered from its events. Wards are left out. */
export class StatusNotes {
  private readonly accounts = new Map<string, Account>();
  /** Only a ward comes without an event, and without being there at the start. */
  private readonly known: Set<string>;

  constructor(
    private readonly party: readonly FighterView[],
    private readonly monsters: readonly FighterView[],
  ) {
    const present = [...party, ...monsters].flatMap(({ statuses, wards }) =>
      statuses.map(({ name }) => name).filter((name) => !wards.includes(name)),
    );
    this.known = new Set(present);
  }

  hear(event: RpgEvent<string>): void {
    switch (event.type) {
      case 'statusBegan':
        this.known.add(event.status);
        break;
      case 'statusHurt':
        this.accountOf(event.status, event.source.id).dealt += event.damage;
        break;
      case 'statusHealed':
        this.accountOf(event.status, event.source.id).healed += event.amount;
        break;
      case 'statusCostTurn':
        this.accountOf(event.status, event.source.id).turns++;
        break;
      case 'attacked':
        this.noteBlow(event);
        break;
      case 'spellCast':
        for (const blow of event.blows ?? []) this.noteBlow(blow);
        break;
      default:
    }
  }

  /** `In all, Ada's poison deals 18 damage.` And one more for each other status. */
  sentences(): string[] {
    const clauses = [...this.accounts.values()].map(clauseOf);
    return clauses.map((clause, index) => (index === 0 ? `In all, ${clause}.` : `${capitalize(clause)}.`));
  }

  private noteBlow({ added = [], prevented }: Blow): void {
    for (const { source, by, amount } of added) this.accountOf(source, by).dealt += amount;
    for (const { source, by, amount } of prevented)
      if (this.known.has(source)) this.accountOf(source, by).stopped += amount;
  }

  private accountOf(status: string, sourceId: number): Account {
    const isSource = ({ id }: FighterView): boolean => id === sourceId;
    const member = this.party.find(isSource);
    const isMonsters = member === undefined;
    const key = `${isMonsters} ${status}`;
    const totals = { dealt: 0, stopped: 0, healed: 0, turns: 0 };
    const account = this.accounts.get(key) ?? { status, sources: new Set(), isMonsters, ...totals };
    this.accounts.set(key, account);
    account.sources.add((member ?? this.monsters.find(isSource))?.name ?? 'somebody');
    return account;
  }
}

function clauseOf({ status, sources, isMonsters, dealt, stopped, healed, turns }: Account): string {
  const side = isMonsters ? "the monsters'" : "the party's";
  const owner = sources.size === 1 ? `${[...sources].join('')}'s` : side;
  const deeds = [
    dealt > 0 && `deals ${formatNumber(dealt)} damage`,
    stopped > 0 && `stops ${formatNumber(stopped)} damage`,
    healed > 0 && `gives back ${formatNumber(healed)} health`,
    turns > 0 && `takes away ${countOf(turns, 'turn')}`,
  ];
  return `${owner} ${status} ${listOf(deeds.filter((deed) => deed !== false))}`;
}
