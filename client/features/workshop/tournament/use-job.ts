import { useEffect, useState } from "preact/hooks";

const RETRY_MS = 3000;

/** Runs a task again and again until it succeeds. */
export type Persist = <T>(task: () => Promise<T>) => Promise<T>;

/**
 * Runs `job` until it is done, the component goes or `key` changes. Whatever it does through `persist` is repeated
 * after a failure, such as a cut. Returns the failure that it is getting over.
 */
export function useJob(
  key: unknown,
  job: (persist: Persist, stopped: AbortSignal) => Promise<unknown>,
): Error | undefined {
  const [problem, setProblem] = useState<Error>();
  useEffect(() => {
    const stopper = new AbortController();
    const stopped = stopper.signal;
    const persist: Persist = async (task) => {
      for (;;) {
        stopped.throwIfAborted();
        try {
          const result = await task();
          stopped.throwIfAborted();
          return result;
        } catch (error) {
          stopped.throwIfAborted();
          setProblem(error as Error);
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
          setProblem(undefined);
        }
      }
    };
    job(persist, stopped).catch((error) => stopped.aborted || setProblem(error));
    return () => stopper.abort();
  }, [key]);
  return problem;
}
