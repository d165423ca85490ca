import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { arrived } from "../../go/core";
import { GoError } from "../../go/instance";
import { t } from "../../messages";
import { inWords } from "../../messages/cause";
import { Notice, Waiting } from "../../ui/Page";

interface Props<Value> {
  title: string;
  /** It is called once for each visit, and again whenever `of` changes. */
  read: () => Value;
  of?: unknown;
  refusal?: "open.refused" | "review.refused";
  children: (value: Value) => ComponentChildren;
}

/** A screen whose content comes from Go. An address may lead to it before Go has arrived, or be damaged. */
export function FromGo<Value>({ title, read, of, refusal, children }: Props<Value>) {
  const ready = arrived.value;
  const result = useMemo(() => {
    try {
      return ready && { value: read() };
    } catch (error) {
      if (error instanceof GoError) return error;
      throw error;
    }
  }, [ready, of]);
  if (!result) return <Waiting title={title} />;
  if (result instanceof GoError) {
    const cause = inWords(result.cause);
    return <Notice title={title} text={t(refusal ?? "open.refused", { cause })} />;
  }
  return <>{children(result.value)}</>;
}
