import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { coachProgram } from "../go/coach";
import { gameProgram } from "../go/game";
import { GoError } from "../go/instance";
import { t } from "../messages";
import { inWords } from "../messages/cause";
import { Notice, Waiting } from "./Page";

interface Props<Value> {
  title: string;
  /** Whether it needs the program that teaches too. */
  coached?: boolean;
  /** It is called once for each visit, and again whenever `of` changes. */
  read: () => Value;
  of?: unknown;
  refusal?: "open.refused" | "review.refused";
  children: (value: Value) => ComponentChildren;
}

/** A screen whose content comes from Go. An address may lead to it before Go has arrived, or be damaged. */
export function FromGo<Value>({ title, coached, read, of, refusal, children }: Props<Value>) {
  const awaited = (coached ? [gameProgram, coachProgram] : [gameProgram]).find(
    (it) => !it.arrived.value,
  );
  useLayoutEffect(() => void (coached && coachProgram.load()), [coached, awaited]);
  const result = useMemo(() => {
    try {
      return awaited ? null : { value: read() };
    } catch (error) {
      if (error instanceof GoError) return error;
      throw error;
    }
  }, [awaited, of]);
  if (!result) return <Waiting title={title} program={awaited} />;
  if (result instanceof GoError) {
    const cause = inWords(result.cause);
    return <Notice title={title} text={t(refusal ?? "open.refused", { cause })} />;
  }
  return <>{children(result.value)}</>;
}
