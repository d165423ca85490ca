import type { ComponentChildren } from "preact";
import { maxName } from "../../live/protocol";
import { t } from "../../messages";

/** Fields and their button. Enter presses it. */
export function Form(props: { kind: string; onSubmit: () => void; children: ComponentChildren }) {
  const submit = (event: Event) => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form class={props.kind} onSubmit={submit}>
      {props.children}
    </form>
  );
}

interface NameProps {
  name: string;
  onChange: (name: string) => void;
  /** What it is called, if it is not a name that the player may give themselves or leave out. */
  label?: string;
  longest?: number;
}

export function NameField({ name, onChange, label, longest = maxName }: NameProps) {
  return (
    <label class="labelled">
      <span>
        {label ?? t("live.name")} {!label && <small>{t("live.name.about")}</small>}
      </span>
      <input
        class="field"
        value={name}
        maxLength={longest}
        required={label !== undefined}
        autocomplete={label ? "off" : "nickname"}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
