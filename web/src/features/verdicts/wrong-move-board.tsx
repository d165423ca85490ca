import { other, stonesOf } from "../../board/scene";
import type { Explanation, Point, Scene, ShownLine } from "../../go/protocol";
import { t } from "../../messages";
import { MoveMark, Outlines, SignAt, Steps } from "./ContrastMarks";
import type { Playback } from "./playback";

/**
 * The board's properties for a wrong move that led to `after`. It shows the line that is being played
 * back, or else the position in which the move was chosen, with both moves on it.
 */
export function wrongMoveBoard(after: Scene, why: Explanation | null, { line, at }: Playback) {
  if (why?.better && !line) return choice(why, why.better);
  if (why && line && line === why.better) return betterLine(why, line, at);
  const scene = line?.scenes[at] ?? after;
  const tone = { variant: scene.variant, tone: "played" } as const;
  const mills = [
    ...(why?.playedMarks.mills ?? []),
    ...(why?.far ? why.playedMarks.later.mills : []),
  ];
  const counted = at === why?.playedMarks.later.moves ? why.playedMarks.later : why?.playedMarks;
  return {
    scene,
    marked: why ? causePoints(why, at) : [],
    note: (point: Point) => millNote(point, mills),
    children: (
      <>
        {counted && <Outlines {...tone} {...counted} mills={mills} />}
        {at === 0 && <SignAt {...tone} point={scene.last.to} />}
      </>
    ),
  };
}

function choice(why: Explanation, { move, scenes }: ShownLine) {
  const { played, betterMarks, playedMarks } = why;
  const scene = scenes[0] as Scene;
  const { variant, turn } = scene;
  const [good, bad] = [
    { variant, tone: "better" },
    { variant, tone: "played" },
  ] as const;
  // Where only the capture was wrong, the step is drawn once and the signs go to the two stones.
  const sameStep = move.from === played.from && move.to === played.to;
  const signed = sameStep ? "take" : "to";
  const busy = [...stonesOf(scene), move.to, played.to];
  const replies = playedMarks.steps.map(({ to }) => to);
  // A mill that both sentences name is outlined once, as the danger.
  const mills = betterMarks.mills.filter(
    (mill) => !playedMarks.mills.some((it) => `${it}` === `${mill}`),
  );
  return {
    scene,
    note: (point: Point) =>
      [move.from, move.to, move.take].includes(point)
        ? t("explain.point.better")
        : millNote(point, [...mills, ...playedMarks.mills]),
    children: (
      <>
        <Outlines {...bad} {...playedMarks} />
        <Outlines {...good} {...betterMarks} mills={mills} />
        <MoveMark
          {...bad}
          side={turn}
          busy={busy}
          move={sameStep ? { ...played, from: "", to: "" } : played}
        />
        <MoveMark {...good} side={turn} busy={[...busy, ...replies]} move={move} />
        <Steps
          {...bad}
          side={other(turn)}
          steps={playedMarks.steps}
          busy={busy}
          broken={why.cause.mill}
        />
        <Steps {...good} side={turn} steps={betterMarks.steps} busy={[...busy, ...replies]} />
        <SignAt
          {...bad}
          from={played.from}
          point={played.to === move.to && !sameStep ? played.from : played[signed]}
        />
        <SignAt
          {...good}
          from={move.from}
          point={played.to === move.to && !sameStep ? move.from || move.to : move[signed]}
        />
      </>
    ),
  };
}

function betterLine({ betterMarks }: Explanation, { move, scenes }: ShownLine, at: number) {
  const scene = scenes[at] as Scene;
  const tone = { variant: scene.variant, tone: "better" } as const;
  // Stones and slides are those of one position, but a mill stays where it is.
  const later =
    at === 1 + betterMarks.later.moves ? betterMarks.later : { mills: betterMarks.mills };
  const marks = at === 1 ? betterMarks : later;
  return {
    scene,
    note: (point: Point) => millNote(point, marks.mills),
    children: (
      <>
        <Outlines {...tone} {...marks} />
        {at === 0 && <MoveMark {...tone} side={scene.turn} busy={stonesOf(scene)} move={move} />}
        {at <= 1 && <SignAt {...tone} point={move.to} />}
      </>
    ),
  };
}

/** The stones of a line's idea are marked only this many moves before the capture. Any earlier they would mean nothing. */
const markedMoves = 7;

function causePoints({ cause, sequel, cost }: Explanation, at: number): Point[] {
  const { points, mills } = cause.ofMove ? sequel : cause;
  const movesToCapture = 2 * (cost?.moves ?? 1) - 1 - at;
  const near = movesToCapture > 0 && movesToCapture <= markedMoves;
  return near ? points.filter((point) => !mills.includes(point)) : [];
}

function millNote(point: Point, mills: Point[][]): string | undefined {
  return mills.flat().includes(point) ? t("point.inMarkedMill") : undefined;
}
