import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  onChoose: (file: File) => void;
  children: ComponentChildren;
}

/** A button that opens the system's chooser of files. */
export function FileButton({ onChoose, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const pick = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) onChoose(file);
    // The same file may be mended and chosen again.
    input.value = "";
  };
  return (
    <>
      <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
      <Button onClick={() => picker.current?.click()}>{children}</Button>
    </>
  );
}
