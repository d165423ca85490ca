import "./shortcuts.css";
import type { ComponentChildren } from "preact";
import type { App } from "../../features/app";
import { t } from "../../messages";
import { listed } from "../../storage/library-game";
import { streakOf } from "../../storage/training";
import { Icon } from "../../ui/Icon";

interface Props {
  kind?: string;
  picture: ComponentChildren;
  name: string;
  about: string;
  onClick: () => void;
}

/** A card that acts as one button. A screen reader calls that by the `name` alone. */
export function Shortcut({ kind = "", picture, name, about, onClick }: Props) {
  return (
    <div class={`shortcut ${kind}`}>
      <span class="shortcut-picture" aria-hidden="true">
        {picture}
      </span>
      <button type="button" onClick={onClick}>
        {name}
      </button>
      <small>{about}</small>
    </div>
  );
}

/** Lessons, today's puzzle and My games. Lessons stands out for a player who has done nothing yet. */
export function Shortcuts({ app: { router, game, progress, training, library } }: { app: App }) {
  const newcomer = !game.exists && progress.data.lessons.length === 0;
  const { length, today } = streakOf(training.data);
  const gameCount = listed(library.games ?? []).filter(({ deleted }) => !deleted).length;
  return (
    <div class="shortcuts">
      <Shortcut
        kind={newcomer ? "suggested" : ""}
        picture={<Icon name="lesson" />}
        name={t("lessons.title")}
        about={t(newcomer ? "home.newcomer" : "home.lessons")}
        onClick={() => router.go({ screen: "lessons" })}
      />
      <Shortcut
        kind={today ? "solved" : ""}
        picture={
          <>
            <Icon name={today ? "check" : "puzzle"} />
            {length > 0 && (
              <b class="streak">
                <Icon name="flame" />
                {length}
              </b>
            )}
          </>
        }
        name={t("puzzles.daily")}
        about={length > 0 ? t("home.streak", { count: length }) : t("home.puzzle")}
        onClick={() => router.go({ screen: "puzzle", id: "today" })}
      />
      <Shortcut
        picture={<Icon name="games" />}
        name={t("games.title")}
        about={gameCount ? t("home.games", { count: gameCount }) : t("home.noGames")}
        onClick={() => router.go({ screen: "games" })}
      />
    </div>
  );
}
