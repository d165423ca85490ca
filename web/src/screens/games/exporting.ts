import { nextTask } from "../../browser/pauses";
import { download } from "../../browser/transfer";
import { writeGame } from "../../features/library/archive";
import { maxSize } from "../../features/library/importing";
import { goReady } from "../../go/game";
import { GoError } from "../../go/instance";
import { t } from "../../messages";
import type { LibraryGame } from "../../storage/library-game";

/** How many games are written before the page's thread gets a turn. */
const portion = 50;

/** The most games in a file. With `maxSize`, it keeps every file one that can be imported. */
const mostGames = 20_000;

/** Saves the games and the progress's tag as a file, or as several. It returns how many games were damaged. */
export async function exportAll(
  games: LibraryGame[],
  progress: string,
  report: (share: number) => void,
): Promise<number> {
  await goReady;
  const texts: string[] = [];
  for (const [i, game] of games.entries()) {
    if (i % portion === portion - 1) {
      report(i / games.length);
      await nextTask();
    }
    try {
      texts.push(writeGame(game));
    } catch (error) {
      if (!(error instanceof GoError)) throw error;
    }
  }
  const damaged = games.length - texts.length;
  texts[0] = progress + (texts[0] ?? "*\n");
  for (const file of inFiles(texts)) download(t("games.file"), file.join("\n"));
  return damaged;
}

function inFiles(texts: string[]): string[][] {
  const encoder = new TextEncoder();
  const files: string[][] = [];
  let room = 0;
  for (const text of texts) {
    const size = encoder.encode(text).length + 1;
    if (size > room || files.at(-1)?.length === mostGames) {
      files.push([]);
      room = maxSize;
    }
    files.at(-1)?.push(text);
    room -= size;
  }
  return files;
}
