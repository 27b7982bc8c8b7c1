import type { VNode } from 'preact';
import type { StageProps } from '../board';
import { Cover } from '../components/cover';
import { useOpponent } from '../hooks/use-opponent';
import type { Session } from './session';
import type { Tasks } from './tasks';

interface Props {
  readonly session: Session;
  readonly tasks: Tasks;
  readonly Stage: (props: StageProps) => VNode;
  readonly stageProps: StageProps;
}

/** A board's stage in a game with players. The policies take their turns, and it is covered between people. */
export function BoardTurns({ session, tasks, Stage, stageProps }: Props): VNode {
  const { turn } = session.sides;
  useOpponent(turn, session.game.history, () => tasks.runBlocking(() => session.playOpponent()));
  if (turn.coveredFor === undefined) return <Stage {...stageProps} />;
  return <Cover player={turn.coveredFor} onUncover={() => session.uncover()} />;
}
