import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { errorText } from '../error-text';

/** Puts a problem before the player. */
export const ProblemReporter = createContext<(problem: string) => void>(() => undefined);

/** Gives a function that runs a task, and tells the player if it throws: a model's rules can. */
export function useAttempt(): <Result>(task: () => Result | Promise<Result>) => Promise<Result | undefined> {
  const report = useContext(ProblemReporter);
  return async (task) => {
    try {
      return await task();
    } catch (error) {
      report(errorText(error));
      return undefined;
    }
  };
}
