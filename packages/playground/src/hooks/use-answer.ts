import { useLayoutEffect, useState } from 'preact/hooks';
import { useAttempt } from './use-attempt';

/** The answer to `ask` about `position`, once it has come. Nothing is asked while `ask` is false. */
export function useAnswer<Answer>(
  position: unknown,
  ask: (() => Promise<Answer | undefined>) | false,
): Answer | undefined {
  const [latest, setLatest] = useState<{ about: unknown; answer: Answer | undefined }>();
  const attempt = useAttempt();
  const isWanted = ask !== false;
  useLayoutEffect(() => {
    if (ask) void attempt(ask).then((answer) => setLatest({ about: position, answer }));
  }, [position, isWanted]);
  return isWanted && latest && latest.about === position ? latest.answer : undefined;
}
