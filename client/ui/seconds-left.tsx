import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../words/t.ts";

/** When a wait will end, on the page's clock. It is counted from when `message`, which told of it, was first seen. */
export const useDeadline = (inMs: number | null, message: object): number | null =>
  useMemo(() => (inMs === null ? null : performance.now() + inMs), [message]);

export function SecondsLeft({ until }: { until: number }): JSX.Element {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return <>{t("{seconds} s", { seconds: Math.max(0, Math.ceil((until - performance.now()) / 1000)) })}</>;
}
