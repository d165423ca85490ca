import { nextTask } from "../../browser/pauses";
import { download } from "../../browser/transfer";
import { writeGame } from "../../features/library/archive";
import { maxFileBytes } from "../../features/library/importing";
import { goReady } from "../../go/game";
import { GoError } from "../../go/instance";
import { t } from "../../messages";
import type { LibraryGame } from "../../storage/library-game";

/** How many games are written before the page's thread gets a turn. */
const batchSize = 50;

/** An export is split at this many games or at `maxFileBytes`, so that every file can be imported. */
const maxGamesInFile = 20_000;

/** Downloads the games after the progress tag, and returns how many were left out as damaged. */
export async function exportAll(
  games: LibraryGame[],
  progress: string,
  report: (percent: number) => void,
): Promise<number> {
  await goReady;
  const texts: string[] = [];
  for (const [i, game] of games.entries()) {
    if (i % batchSize === batchSize - 1) {
      report(Math.floor(100 * (i / games.length)));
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
  for (const file of splitIntoFiles(texts)) download(t("games.file"), file.join("\n"));
  return damaged;
}

function splitIntoFiles(texts: string[]): string[][] {
  const encoder = new TextEncoder();
  const files: string[][] = [];
  let room = 0;
  for (const text of texts) {
    const size = encoder.encode(text).length + 1;
    if (size > room || files.at(-1)?.length === maxGamesInFile) {
      files.push([]);
      room = maxFileBytes;
    }
    files.at(-1)?.push(text);
    room -= size;
  }
  return files;
}
