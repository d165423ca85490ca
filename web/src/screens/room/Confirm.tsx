import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../messages";
import { Button } from "../../ui/Button";

interface Props {
  label: string;
  /** Says what cannot be undone. */
  question: string;
  onConfirm: () => void;
}

/** An act that asks first, in its own place. */
export function Confirm({ label, question, onConfirm }: Props) {
  const [asking, setAsking] = useState<boolean>();
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (asking !== undefined)
      [...(place.current?.querySelectorAll("button") ?? [])].at(-1)?.focus();
  }, [asking]);
  const confirm = () => {
    setAsking(false);
    onConfirm();
  };
  return (
    <div ref={place} class={asking ? "confirm card" : "confirm"}>
      {asking ? (
        <>
          <p role="alert">{question}</p>
          <div class="actions">
            <Button onClick={confirm}>{label}</Button>
            <Button primary onClick={() => setAsking(false)}>
              {t("room.cancel")}
            </Button>
          </div>
        </>
      ) : (
        <button type="button" class="link" onClick={() => setAsking(true)}>
          {label}
        </button>
      )}
    </div>
  );
}
