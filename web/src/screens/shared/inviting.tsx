/** What the screens before a live game share. */
import type { ComponentChildren } from "preact";
import { type Refusal, refusalValues } from "../../go/protocol";
import type { Link } from "../../live/connection";
import { maxName, type Reason, reasonValues } from "../../live/protocol";
import { t } from "../../messages";

/** Says what stands in the way, if anything does. A later server may have reasons of its own. */
export function trouble(cause: Link | Reason | Refusal): string {
  if (cause === "" || cause === "open" || cause === "connecting") return "";
  if (cause === "paused" || cause === "absent" || cause === "notYourTurn")
    return t(`live.${cause}`);
  const [refusal, reason] = [
    refusalValues.find((it) => it === cause),
    reasonValues.find((it) => it === cause),
  ];
  return reason ? t(`live.refused.${reason}`) : t(`refusal.${refusal || "notAllowed"}`);
}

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
