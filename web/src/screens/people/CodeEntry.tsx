import { useState } from "preact/hooks";
import type { App } from "../../features/app";
import { Form } from "../../features/invitations/Form";
import { problemText } from "../../features/invitations/problem";
import { codeDigits } from "../../live/protocol";
import { t } from "../../messages";
import { feedOf } from "../../session/feed";

/** The way in for whoever has a short code: of an invitation, a room, or their own place in one. */
export function CodeEntry({ app, signal }: { app: App; signal: AbortSignal }) {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const find = async () => {
    // People type spaces or dashes between the digits.
    const code = typed.normalize("NFKC").replace(/[\s\p{P}]/gu, "");
    if (code.length !== codeDigits || /\D/.test(code))
      return setProblem(t("friend.code.short", { digits: codeDigits }));
    const answer = await feedOf(app).connection.ask({ type: "find", code }, signal);
    const { found, foundRoom, code: pass, reason = "" } = answer;
    setProblem(problemText(reason));
    if (found) app.router.go({ screen: "live", id: found });
    if (foundRoom) app.router.go({ screen: "room", id: foundRoom, pass });
  };
  const change = (text: string) => {
    setTyped(text);
    setProblem("");
  };
  return (
    <Form kind="code-entry" onSubmit={find}>
      <input
        aria-label={t("friend.code")}
        placeholder={t("friend.code")}
        class="field"
        inputMode="numeric"
        autocomplete="off"
        maxLength={4 * codeDigits}
        value={typed}
        onInput={({ currentTarget }) => change(currentTarget.value)}
      />
      <button type="submit" class="button">
        {t("friend.find")}
      </button>
      <p role="alert" class="refusal">
        {problem}
      </p>
    </Form>
  );
}
