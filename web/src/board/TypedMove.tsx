import "./typed.css";
import { useRef, useState } from "preact/hooks";
import { go } from "../go/game";
import type { Move, Variant } from "../go/protocol";
import { t } from "../messages";
import { useListener } from "../ui/listener";

interface Props {
  variant: Variant;
  onMove: (move: Move) => void;
  /** The player wants the board back. */
  onLeave: () => void;
}

const takesLetters = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";

/** A field for a move. It is hidden until it has the focus, which the first letter of a move gives it. */
export function TypedMove({ variant, onMove, onLeave }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [unreadable, setUnreadable] = useState(false);

  useListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    const typingElsewhere = document.activeElement?.matches(takesLetters);
    if (/^[a-gx]$/i.test(key) && !(typingElsewhere || ctrlKey || metaKey || altKey))
      field.current?.focus();
  });

  const clear = (input: HTMLInputElement) => {
    input.value = "";
    setUnreadable(false);
  };
  const press = (event: KeyboardEvent, input: HTMLInputElement) => {
    if (event.key === "Escape" || (event.key.startsWith("Arrow") && input.value === "")) {
      event.preventDefault();
      onLeave();
    } else if (event.key.startsWith("Arrow")) {
      // They move the caret, and not through the game.
      event.stopPropagation();
    } else if (event.key === "Enter" && input.value !== "") {
      const move = go("move.read", { variant, text: input.value });
      if (move) {
        clear(input);
        onMove(move);
      } else {
        setUnreadable(true);
        input.select();
      }
    }
  };

  return (
    <div class="typed" onPointerDown={(event) => event.stopPropagation()}>
      <label>
        {t("type.name")}
        <input
          ref={field}
          maxLength={40}
          placeholder={t("type.example")}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={unreadable}
          onKeyDown={(event) => press(event, event.currentTarget)}
          onInput={() => setUnreadable(false)}
          onBlur={(event) => clear(event.currentTarget)}
        />
      </label>
      {unreadable && <p role="alert">{t("type.unreadable")}</p>}
    </div>
  );
}
