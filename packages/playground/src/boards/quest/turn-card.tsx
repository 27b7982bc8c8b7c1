import type { QuestView } from '@sims/rpg-party';
import { upNextText, type TurnView } from '@sims/rpg-party/internal';
import type { VNode } from 'preact';
import { Button } from '../../components/button';
import type { Controls } from './use-controls';

interface Props {
  readonly view: QuestView;
  readonly turn: TurnView;
  readonly controls: Controls;
}

/** Whose turn it is, and what a tap on a fighter will do. */
export function TurnCard({ view, turn, controls }: Props): VNode {
  const { name, kind } = view.party.find(({ id }) => id === turn.actor)!;
  const { skills, skill, chosen = [] } = controls;
  const coversAll = skill!.taps === skill!.targets.size;
  return (
    <section class="card turn" aria-label="Your choices">
      <p>
        <b>
          {name} the {kind} acts.
        </b>{' '}
        {upNextText(view, turn)}
      </p>
      <div class="row">
        {skills.map((one) => (
          <Button key={one.label} isOn={one === skill} title={one.note} onPress={() => controls.choose(one)}>
            {one.label}
          </Button>
        ))}
      </div>
      <div class="note">
        <small>{skill!.note}</small>
        {skill!.taps > 1 && (
          <Button
            kind="primary"
            title="The caster picks the targets that you have not"
            onPress={controls.finish}
          >
            {coversAll ? `Cast on all ${skill!.taps}` : `Cast (${chosen.length} of ${skill!.taps} picked)`}
          </Button>
        )}
      </div>
    </section>
  );
}
