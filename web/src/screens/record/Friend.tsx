/** The controls that say which friend a game by message is with. */
import { other } from "../../board/scene";
import { maxName } from "../../live/protocol";
import { t } from "../../messages";
import { dateInWords } from "../../messages/dates";
import type { Library } from "../../storage/library";
import { friendOf, type LibraryGame } from "../../storage/library-game";

/** Names the friend. The name is for the player's own lists, and is in no link. */
export function FriendField({ library, game }: { library: Library; game: LibraryGame }) {
  const rename = (typed: string) => {
    const [name, friend] = [typed.trim(), other(game.you ?? "white")];
    const names = name ? { white: "", black: "", [friend]: name } : undefined;
    void library.put([{ ...game, names }]);
  };
  return (
    <input
      key={game.id}
      class="title"
      maxLength={maxName}
      autocomplete="off"
      aria-label={t("record.friend")}
      placeholder={t("record.friend")}
      defaultValue={friendOf(game)}
      onInput={({ currentTarget }) => rename(currentTarget.value)}
    />
  );
}

/** Asks which of several games a move belongs to. */
export function WhichGame(props: { games: LibraryGame[]; onChoose: (game: LibraryGame) => void }) {
  return (
    <div class="study-actions">
      {props.games.map((game) => (
        <button key={game.id} type="button" class="button" onClick={() => props.onChoose(game)}>
          {friendOf(game) || `${t("record.title.message")}, ${dateInWords(game.changed)}`}
        </button>
      ))}
    </div>
  );
}
