/** The files that a room gives. The server writes them. */
import { download } from "../../browser/transfer";
import { locale, t } from "../../messages";
import type { RoomVisit } from "../../session/room-visit";

export async function downloadStandings(visit: RoomVisit, tournament: number): Promise<void> {
  const headings = [
    ...(["place", "name", "points", "opponents", "direct"] as const).map((it) => t(`event.${it}`)),
    ...(["won", "drawn", "lost"] as const).map((it) => t(`games.${it}`)),
    t("event.roundHeading"),
  ];
  // A spreadsheet reads numbers, and chooses its separator, as its region does.
  const comma = (0.5).toLocaleString(locale()).includes(",");
  const answer = await visit.ask({ type: "export", format: "csv", tournament, headings, comma });
  if (answer?.text) download(t("event.file"), answer.text, "csv");
}

/** Saves the finished games of a tournament, or else of the whole room, as one file. */
export async function downloadRecords(visit: RoomVisit, tournament = 0): Promise<void> {
  const request = { format: "records", tournament, zone: -new Date().getTimezoneOffset() } as const;
  let [file, number] = ["", 1];
  while (number > 0) {
    const answer = await visit.ask({ type: "export", ...request, number });
    if (!answer) return;
    [file, number] = [file + (answer.text ?? ""), answer.next ?? 0];
  }
  download(t("games.file"), file);
}
