import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  onChoose: (file: File) => void;
  children: ComponentChildren;
}

/** A button that opens the system's file picker. */
export function FileButton({ onChoose, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const pick = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) onChoose(file);
    // Otherwise choosing the same file again would fire no event.
    input.value = "";
  };
  return (
    <>
      <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
      <Button onClick={() => picker.current?.click()}>{children}</Button>
    </>
  );
}
