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

export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }) {
  return (
    <label class="labelled">
      <span>
        {t("live.name")} <small>{t("live.name.about")}</small>
      </span>
      <input
        class="field"
        value={name}
        maxLength={maxName}
        autocomplete="nickname"
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
