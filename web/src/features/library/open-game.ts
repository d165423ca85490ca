import { GoError } from "../../go/instance";
import { t } from "../../messages";
import { inWords } from "../../messages/cause";
import { clockOf, type LibraryGame } from "../../storage/library-game";
import { toast } from "../../ui/Toast";
import type { App } from "../app";

/** Resumes an unfinished game of this device, or a live one. Any other game is shown. */
export async function openGame(
  { router, game: inProgress }: App,
  game: LibraryGame,
): Promise<void> {
  const { id, kind, link, thread, text, standing, changed: ended } = game;
  const past = { screen: "record", link, from: "past" } as const;
  if (kind === "message") return router.go({ screen: "record", link, thread, from: "message" });
  if (kind === "study") return router.go({ screen: "analysis", link, study: id }, { text });
  if (kind === "saved") return router.go({ ...past, ended });
  if (game.rematchOffered || standing === "rematch") return router.go({ screen: "live", id });
  if (game.outcome !== "unfinished" || standing === "gone") {
    const opponent = kind === "live" ? undefined : game.opponent;
    return router.go({ ...past, you: game.you ?? undefined, opponent, ...clockOf(game), ended });
  }
  if (kind === "live") return router.go({ screen: "live", id });
  const resumed = inProgress.resume({ clock: null, serious: false, ...game });
  router.go({ screen: "play" });
  try {
    await resumed;
  } catch (error) {
    if (!(error instanceof GoError)) throw error;
    toast(t("open.refused", { cause: inWords(error.cause) }));
  }
}
