/** The game in progress: passes the player's actions to Go, keeps the save, and lets the computer answer. */
import { batch, signal } from "@preact/signals";
import { go, goReady } from "../go/core";
import { isAbort } from "../go/thinker";
import type { MessageId } from "../messages";
import { sleep } from "../pauses";
import type { Advice, Move, Refusal, Settings, View } from "../protocol";
import { keepIfOver, withdrawConcession } from "../records/past";
import { screen } from "../screen";
import { read, setAside, watch, write } from "../storage";
import { prepare, think } from "./computer";

/** The table as Go last showed it. It is null until there is a game and Go has arrived. */
export const view = signal<View | null>(null);
export const hint = signal<Advice | "thinking" | null>(null);
export const refusal = signal<Refusal>("");
/** Something that the player should know, shown until the next move. */
export const notice = signal<MessageId | null>(null);
/** False while the browser refuses to store the game. */
export const saving = signal(true);
/** Whether Restart has just replaced an unfinished game. */
export const justRestarted = signal(false);

/** In milliseconds. */
const pause = {
  /** Before the computer thinks: a slow phone needs all its cores to show the player's move. */
  thought: 100,
  /** The least before the computer moves. */
  move: 450,
  /** Between its mill and its capture. */
  capture: 1100,
};
/** How long the computer's move is left to the tab that the player is using. */
const otherTabMillis = 4000;

const key = "game";
/** Covers all work for the view on show, so that no late answer lands on another. */
let work = new AbortController();

/** Goes back to the saved game, if there is one, and follows what other tabs do to it. */
export async function reopen(): Promise<void> {
  if (read(key) !== null) screen.value = "game";
  await goReady;
  load(pause.move);
  watch(key, () => saving.value && load(otherTabMillis));
}

export async function start(settings: Settings): Promise<void> {
  screen.value = "game";
  await goReady;
  notice.value = null;
  commit(go("table.start", { save: view.value?.save ?? "", settings }));
}

/** Plays on from a position and moves. Like a new game, it shelves the one in progress. */
export async function resume(settings: Settings, position: string, moves: string[]): Promise<void> {
  await goReady;
  commit(go("table.resume", { save: view.value?.save ?? "", settings, start: position, moves }));
  screen.value = "game";
}

export function play(move: Move): void {
  if (!view.value) return;
  // Between the computer's mill and its capture the save is ahead of what the player sees.
  if (view.value.prompt === "wait") {
    refusal.value = "notYourTurn";
    return;
  }
  const result = go("table.try", { save: view.value.save, ...move });
  if (result.refusal) {
    refusal.value = result.refusal;
  } else {
    notice.value = null;
    commit(result.view);
    keepIfOver(result.view);
  }
}

export function command(
  name: "undo" | "redo" | "restart" | "restore" | "resign" | "agreeDraw",
): void {
  const before = view.value;
  if (!before) return;
  const replacesGame =
    name === "restart" && (justRestarted.value || (before.canUndo && !before.end));
  notice.value = null;
  const after = go(`table.${name}`, before.save);
  commit(after);
  if (name === "undo") withdrawConcession(before);
  if (name === "resign" || name === "agreeDraw") keepIfOver(after);
  justRestarted.value = replacesGame;
}

export function askForHint(): void {
  const shown = view.value;
  if (!shown || !playerToMove(shown)) return;
  refusal.value = "";
  if (hint.value) return;
  hint.value = "thinking";
  run(async (signal) => {
    hint.value = await think("computer.hint", shown, signal);
  });
}

export function playerToMove({ prompt }: View): boolean {
  return prompt !== "wait" && prompt !== "over";
}

function load(delay: number): void {
  const save = read(key);
  if (save === null || save === view.value?.save) return;
  const opened = go("table.open", save);
  if (opened.view) {
    show(opened.view, delay);
    return;
  }
  if (setAside(key) && view.value) store(view.value);
  notice.value = opened.newer ? "notice.newer" : "notice.damaged";
  if (!view.value && screen.value === "game") screen.value = "start";
}

function commit(next: View): void {
  store(next);
  show(next, pause.move);
}

function store({ save }: View): void {
  const saved = write(key, save);
  if (saving.value && !saved) notice.value = "notice.unsaved";
  saving.value = saved;
}

function show(next: View, delay: number): void {
  work.abort();
  work = new AbortController();
  display(next);
  justRestarted.value = false;
  prepare(next);
  if (next.prompt === "wait") run((signal) => answer(next, delay, signal));
}

function display(next: View): void {
  batch(() => {
    view.value = next;
    hint.value = null;
    refusal.value = "";
  });
}

async function answer(asked: View, delay: number, signal: AbortSignal): Promise<void> {
  const [{ move, searched }] = await Promise.all([
    sleep(pause.thought, signal).then(() => think("computer.move", asked, signal)),
    sleep(delay, signal),
  ]);
  signal.throwIfAborted();
  if (searched) notice.value = "notice.searched";
  const beats = go("table.answer", { save: asked.save, move });
  beats.forEach(keepIfOver);
  for (const [i, beat] of beats.entries()) {
    if (i === 0) store(beat);
    else await sleep(pause.capture, signal);
    display(beat);
  }
}

function run(task: (signal: AbortSignal) => Promise<void>): void {
  task(work.signal).catch((error) => isAbort(error) || reportError(error));
}
