import type { ComponentChildren } from "preact";
import { problemText } from "../../features/invitations/problem";
import { t } from "../../messages";
import { feedOf } from "../../session/feed";
import { Page } from "../../ui/Page";
import type { EntranceProps } from "./props";

interface Props extends EntranceProps {
  title: string;
  layout?: "narrow" | "room" | "tournament";
  children: ComponentChildren;
}

/** A screen of a room. A refusal or a lost connection stays in view, however far it is scrolled. */
export function RoomPage({ app, visit, title, layout, children }: Props) {
  const refusal = visit.refusal === "taken" ? t("room.place.taken") : problemText(visit.refusal);
  return (
    <Page layout={layout} title={title}>
      <p role="status" class="room-problem">
        {problemText(feedOf(app).connection.state) || refusal}
      </p>
      {children}
    </Page>
  );
}
