import { BoardPreview } from "../../board/BoardPreview";
import { other } from "../../board/scene";
import { Form, NameField } from "../../features/invitations/Form";
import { problemText, StatusLine } from "../../features/invitations/problem";
import { Terms } from "../../features/invitations/Terms";
import { helpPage, t } from "../../messages";
import { useVisitState } from "../../route/hooks";
import { gameName, usualGames } from "../../session/terms";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import type { LiveProps } from "./props";

/** Shows a guest the invitation. Opening it takes no seat until they press Join. */
export function Join({ seats, live, game, shown: { view } }: LiveProps) {
  const [name, setName] = useVisitState("name", seats.name);
  const free = game.white.seated ? "black" : "white";
  const host = game[other(free)].name;
  const { variant } = view.terms;
  return (
    <Page layout="narrow" title={gameName(variant)}>
      <Form kind="inviting" onSubmit={() => live.join(name)}>
        <BoardPreview variant={variant} />
        <h2 class="host">{host ? t("join.from", { host }) : t("join.invited")}</h2>
        <Terms view={view} side={free} />
        <a class="rules" href={`${helpPage()}#${usualGames.includes(variant) ? "rules" : variant}`}>
          {t("join.rules")}
        </a>
        <NameField name={name} onChange={setName} />
        <button type="submit" class="button primary">
          {t("join.accept")}
        </button>
        <StatusLine problem={problemText(live.connection, live.refusal)} />
      </Form>
    </Page>
  );
}

/** The screen of a link with a pass. A press uses the pass, since a link's preview may open it too. */
export function TakeSeat({ live, shown, pass }: LiveProps & { pass: string }) {
  return (
    <Page layout="narrow" title={t("device.title")}>
      <div class="inviting">
        <BoardPreview variant={shown.view.scene.variant} />
        <p>{t("device.arrived")}</p>
        <Button primary onClick={() => live.join(undefined, pass)}>
          {t("device.take")}
        </Button>
        <StatusLine problem={problemText(live.connection, live.refusal)} />
      </div>
    </Page>
  );
}
