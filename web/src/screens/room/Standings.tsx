import type { Room, Standing, Tournament } from "../../live/protocol";
import { t } from "../../messages";
import { entryIn, hasEnded, nameOf } from "./props";

/** Such as 2½. */
export function pointsInWords(points: number): string {
  return points % 1 ? `${Math.floor(points) || ""}½` : String(points);
}

export const tallies = ["won", "drawn", "lost"] as const;

interface Props {
  room: Room;
  event: Tournament;
  /** The member whose row stands out. */
  own: number;
  onChoose: (member: number) => void;
}

/** A tournament's table, and how it tells equal scores apart. */
export function Standings({ room, event, own, onChoose }: Props) {
  const { standings } = event;
  const tieBreaks = standings.some(({ direct }) => direct > 0)
    ? (["opponents", "direct"] as const)
    : (["opponents"] as const);
  const names = { opponents: t("event.opponents.short"), direct: t("event.direct.short") };
  return (
    <>
      <table class="card standings" aria-label={t("event.standings")}>
        <thead>
          <tr>
            <th aria-label={t("event.place")}>#</th>
            <th class="name">{t("event.name")}</th>
            {tallies.map((tally) => (
              <th key={tally} class="spare">
                {t(`event.${tally}.short`)}
              </th>
            ))}
            <th>{t("event.points")}</th>
            {tieBreaks.map((it) => (
              <th key={it}>{names[it]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((row) => (
            <tr key={row.player} class={row.player === own ? "own" : ""} {...hooksOf(room, row)}>
              <td>{row.place}</td>
              <th scope="row" class="name">
                <button type="button" onClick={() => onChoose(row.player)}>
                  {nameOf(room, row.player)}{" "}
                  {!hasEnded(event) && entryIn(event, row.player) !== "playing" && (
                    <small>{t("event.out")}</small>
                  )}
                </button>
              </th>
              {tallies.map((tally) => (
                <td key={tally} class="spare">
                  {row[tally]}
                </td>
              ))}
              <td class="points">{pointsInWords(row.points)}</td>
              {tieBreaks.map((it) => (
                <td key={it}>{pointsInWords(row[it])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">{t("event.ties", names)}</p>
    </>
  );
}

export function hooksOf(room: Room, { player, points }: Standing) {
  return { "data-standing": nameOf(room, player), "data-score": String(points) };
}

/** How many who share a step are named on it. */
const mostOnStep = 3;

/** The first three places. Those whom nothing tells apart share a step. */
export function Podium({ room, event }: { room: Room; event: Tournament }) {
  const steps = [1, 2, 3].map((step) => event.standings.filter(({ place }) => place === step));
  return (
    <ol class="podium" aria-label={t("event.podium")}>
      {steps.map((rows, i) =>
        rows.length === 0 ? null : (
          <li key={i} class={`place-${i + 1}${rows.length > 1 ? " shared" : ""}`}>
            {rows.slice(0, mostOnStep).map(({ player }) => (
              <b key={player}>{nameOf(room, player)}</b>
            ))}
            {rows.length > mostOnStep && <b>+{rows.length - mostOnStep}</b>}
            <span>{i + 1}</span>
          </li>
        ),
      )}
    </ol>
  );
}
