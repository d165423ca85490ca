import { animalValues, type Game, hueValues, type Player } from "../live/protocol";
import { language, t } from "../messages";

/** A game with its strangers named in the page's language. */
export function withLocalNames(game: Game): Game {
  return { ...game, white: localPlayer(game.white), black: localPlayer(game.black) };
}

function localPlayer(player: Player): Player {
  const { alias } = player;
  // A later server may have words that this page does not know.
  if (!alias || !hueValues.includes(alias.hue) || !animalValues.includes(alias.animal))
    return player;
  const words = { hue: t(`alias.${alias.hue}`), animal: t(`alias.${alias.animal}`) };
  const [first = "", ...rest] = t("alias.order", words);
  return { ...player, name: first.toLocaleUpperCase(language()) + rest.join("") };
}

export function isWithStranger({ white }: Game): boolean {
  return Boolean(white.alias);
}
