// An epidemic on a network. Each day the sick may infect their contacts, until they recover and are immune.
import { Agent, AgentSet, Network, sceneOf, World, type Snapshot } from '@sims/agents';
import { defineModel, param, type ParamsOf, type Rng } from '@sims/core';

const fields = {
  network: param.choice('How contacts are drawn', ['random', 'smallWorld', 'scaleFree'], {
    default: 'smallWorld',
  }),
  people: param.integer('People', { default: 200, min: 11, max: 1_000_000 }),
  friends: param.integer('Contacts that each makes, and so half of their mean number', {
    default: 2,
    min: 0,
    max: 5,
  }),
  firstSick: param.integer('People who are sick at the start', { default: 3, min: 0, max: 10 }),
  spread: param.number('Chance in a day of infecting a contact', { default: 0.15, min: 0, max: 1 }),
  illness: param.number('Mean days of sickness', { default: 7, min: 1, max: 1000 }),
  steps: param.integer('The most days', { default: 365, min: 0, max: 100_000 }),
};
type Params = ParamsOf<typeof fields>;

class Person extends Agent {
  state: 'susceptible' | 'infected' | 'recovered' = 'susceptible';
  daysLeft = 0;

  fallSick({ params, rng }: Community): void {
    this.state = 'infected';
    this.daysLeft = 1 + rng.poisson(params.illness - 1);
  }

  spendSickDay(community: Community): void {
    const { contacts, params, rng } = community;
    contacts.forEachNeighbor(this, 1, (other) => {
      if (other.state === 'susceptible' && rng.chance(params.spread)) other.fallSick(community);
    });
    this.daysLeft -= 1;
    if (this.daysLeft === 0) this.state = 'recovered';
  }
}

class Community extends World<Params> {
  readonly contacts: Network<Person>;
  readonly people = new AgentSet<Person>(this.rng);

  constructor(params: Params, rng: Rng) {
    super(params, rng);
    this.contacts = Network[params.network](rng, { nodes: params.people, degree: 2 * params.friends });
    this.people.create(params.people, (node) => this.contacts.place(new Person(), node));
    for (const person of rng.shuffled(this.people.select()).slice(0, params.firstSick)) person.fallSick(this);
  }

  override get done(): boolean {
    return super.done || this.count('infected') === 0;
  }

  step(): void {
    const sick = this.people.select((person) => person.state === 'infected');
    for (const person of sick) person.spendSickDay(this);
  }

  view(): Snapshot<Person> & { time: number } {
    return { ...this.contacts.snapshot(), time: this.time };
  }

  metrics(): Record<Person['state'], number> {
    return {
      susceptible: this.count('susceptible'),
      infected: this.count('infected'),
      recovered: this.count('recovered'),
    };
  }

  private count(state: Person['state']): number {
    return this.people.count((person) => person.state === state);
  }
}

export default defineModel({
  id: 'epidemic',
  rulesVersion: 1,
  params: param.group('A community', fields),
  metrics: {
    susceptible: { kind: 'number', meaning: 'People who have not had it' },
    infected: { kind: 'number', meaning: 'People who are sick' },
    recovered: { kind: 'number', meaning: 'People who have had it' },
  },
  fork: 'copy',
  start: (params, rng) => new Community(params, rng),
  show: {
    title: 'An epidemic on a network',
    charts: { People: ['susceptible', 'infected', 'recovered'] },
    agents: (view) => view.agents,
    scene: (view) =>
      sceneOf(view, {
        title: `Day ${view.time}`,
        by: 'state',
        looks: {
          infected: { color: '#d55e00', shape: 'diamond' },
          susceptible: { color: '#0072b2' },
          recovered: { color: '#009e73', shape: 'square' },
        },
      }),
  },
});
