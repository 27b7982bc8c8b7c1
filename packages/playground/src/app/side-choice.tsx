import type { VNode } from 'preact';
import { useAttempt } from '../hooks/use-attempt';
import type { Navigation, OpenRun } from '../navigation/navigation';

const PERSON = '';

interface Props {
  readonly run: OpenRun;
  readonly navigation: Navigation;
}

/** Who plays each side. The game goes on from where it is. */
export function SideChoice({ run: { page, presenter }, navigation }: Props): VNode | null {
  const attempt = useAttempt();
  const { players, policies: offered } = page.model;
  if (players.length === 0) return null;
  const chosen = new Map(Object.entries(presenter.start.policies ?? {}));
  const choose = async (player: string, policy: string): Promise<void> => {
    const pairs = [...new Map(chosen).set(player, policy)].filter(([, name]) => name !== PERSON);
    await navigation.start(page, { ...(await presenter.save()), policies: Object.fromEntries(pairs) });
  };
  return (
    <div class="row sides" role="group" aria-label="Who plays">
      {players.map((player) => (
        <label key={player} class="speed">
          {player} is played by
          <select
            value={chosen.get(player) ?? PERSON}
            onChange={({ currentTarget: { value } }) => void attempt(() => choose(player, value))}
          >
            <option value={PERSON}>a person</option>
            {Object.keys(offered).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}
