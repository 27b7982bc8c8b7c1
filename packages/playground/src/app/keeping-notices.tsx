import { countOf } from '@sims/core/internal';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../components/button';
import { useChanges } from '../hooks/use-changes';
import type { Navigation } from '../navigation/navigation';
import type { GameKeeper } from '../storage/game-keeper';

interface Props {
  readonly keeper: GameKeeper;
  readonly navigation: Navigation;
}

/** Says when the position on show is an old one, and when the browser will not keep it. */
export function KeepingNotices({ keeper, navigation }: Props): VNode {
  useChanges(keeper);
  const { game, laterCopy, isStored } = keeper;
  const [knowsOfStorage, setKnowsOfStorage] = useState(false);
  /** The copy at whose position the player has chosen to stay. */
  const [stayedAt, setStayedAt] = useState<unknown>();
  return (
    <>
      {laterCopy && stayedAt !== game && (
        <div class="notice stale">
          <p role="status">
            This is an old position. The game has gone on in another tab or visit, and both are kept.
          </p>
          <div class="row">
            <Button kind="primary" onPress={() => navigation.resume(laterCopy)}>
              Go on after {countOf(laterCopy.count, 'action')}
            </Button>
            <Button onPress={() => setStayedAt(game)}>Stay here</Button>
          </div>
        </div>
      )}
      {!isStored && !knowsOfStorage && (
        <div class="notice unstored">
          <p role="status">
            This browser's storage is full or off. To keep this game, use Share or Download save.
          </p>
          <Button onPress={() => setKnowsOfStorage(true)}>OK</Button>
        </div>
      )}
    </>
  );
}
