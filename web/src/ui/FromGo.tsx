import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { coachProgram } from "../go/coach";
import { gameProgram } from "../go/game";
import { GoError, orRefusal } from "../go/instance";
import { t } from "../messages";
import { inWords } from "../messages/cause";
import { Notice, Waiting } from "./Page";

interface Props<Value> {
  title: string;
  /** Whether it needs the coach's program as well as the game's. */
  coached?: boolean;
  /** Asks Go for the content, for each visit and each change of `of`. Undefined means an unknown address. */
  read: () => Value | undefined;
  of?: unknown;
  /** The message to show if Go refuses. */
  refusal?: "open.refused" | "review.refused";
  children: (value: Value) => ComponentChildren;
}

/** A screen whose content comes from Go. It shows progress until Go has arrived, and any refusal. */
export function FromGo<Value>({ title, coached, read, of, refusal, children }: Props<Value>) {
  const missing = (coached ? [gameProgram, coachProgram] : [gameProgram]).find(
    (it) => !it.arrived.value,
  );
  useLayoutEffect(() => void (coached && coachProgram.load()), [coached, missing]);
  const result = useMemo(() => (missing ? undefined : orRefusal(read)), [missing, of]);
  if (missing) return <Waiting title={title} program={missing} />;
  if (result instanceof GoError) {
    const cause = inWords(result.cause);
    return <Notice title={title} text={t(refusal ?? "open.refused", { cause })} />;
  }
  if (result === undefined) return <Notice title={title} text={t("address.unknown")} />;
  return <>{children(result)}</>;
}
