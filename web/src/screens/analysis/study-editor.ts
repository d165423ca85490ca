import { signal } from "@preact/signals";
import { uniqueName } from "../../browser/names";
import type { App } from "../../features/app";
import { savedStudy } from "../../features/records/record";
import { coach } from "../../go/coach";
import { go } from "../../go/game";
import { GoError } from "../../go/instance";
import type { Edit, Move, ShownStudy, View } from "../../go/protocol";
import { t } from "../../messages";
import { inWords } from "../../messages/cause";
import type { Route } from "../../route/route";
import { Session } from "../../session/session";
import { toast } from "../../ui/Toast";

type StudyAt = Pick<ShownStudy, "link" | "node">;

/** A study at one of its moves, by default the end of its main line. */
export function studyAt(link: string, node = 1e9): ShownStudy {
  return coach("study.edit", { link, node, edit: "none", text: "" });
}

/**
 * The study on the analysis board. Its link, which is in the address, holds all of it. Once it has been
 * saved, every change also goes to the library.
 */
export class StudyEditor {
  /** The board. It differs from the study only while a mill waits for its capture. */
  readonly session: Session;
  readonly #app: App;
  readonly #shown;
  readonly #id;
  readonly #beforeDelete = signal<StudyAt | null>(null);

  constructor(app: App, link: string, { move, step, study }: Route<"analysis">) {
    this.#app = app;
    this.#shown = signal(studyAt(link, move));
    this.#id = signal(study);
    this.session = new Session(this.shown.view);
    const pending = step && go("move.read", { variant: this.shown.view.scene.variant, text: step });
    if (pending) this.play(pending);
  }

  get shown(): ShownStudy {
    return this.#shown.value;
  }

  get saved(): boolean {
    return this.#id.value !== undefined;
  }

  /** Whether the last thing done was to delete moves. */
  get canRestore(): boolean {
    return this.#beforeDelete.value !== null;
  }

  get route(): Route<"analysis"> {
    const { link, node, atEnd } = this.shown;
    const { view } = this.session;
    const step = isTaking(view) ? nameOf(view.scene.last) : undefined;
    return {
      screen: "analysis",
      link,
      move: atEnd ? undefined : node,
      step,
      study: this.#id.value,
    };
  }

  play(move: Move): void {
    if (this.session.play(move) && !isTaking(this.session.view)) {
      this.edit("play", nameOf(this.session.view.scene.last));
    }
  }

  /** Goes one move forward or back. While a capture is due, going back only takes back the mill. */
  step(by: number): void {
    const { node, previous, next } = this.shown;
    this.goTo((by > 0 ? next : isTaking(this.session.view) ? node : previous) ?? node);
  }

  goTo(node: number): void {
    this.edit("none", "", { link: this.shown.link, node });
  }

  restore(): void {
    this.edit("none", "", this.#beforeDelete.value ?? this.shown);
  }

  /** A study is saved as soon as it has a variation, note, mark or title, so that leaving loses nothing. */
  edit(edit: Edit, text = "", { link, node }: StudyAt = this.shown): void {
    const before = this.shown;
    try {
      this.#shown.value = coach("study.edit", { link, node, edit, text });
    } catch (error) {
      if (!(error instanceof GoError)) throw error;
      toast(t("studies.refused", { cause: inWords(error.cause) }));
    }
    this.session.show(this.shown.view);
    if (this.shown.link === before.link) return;
    this.#beforeDelete.value = edit === "cut" ? before : null;
    if (this.saved || this.shown.annotated) this.save(before.link);
  }

  /** Replaces the stored study, unless another tab has changed it from `expected`. Then both are kept. */
  save(expected = this.shown.link): void {
    const id = this.#id.value ?? uniqueName();
    const study = savedStudy(coach("study.record", this.shown.link));
    this.#id.value = id;
    void this.#app.library.update(id, (stored) => {
      // An earlier save has made a copy meanwhile, which already has this change.
      if (id !== this.#id.value) return undefined;
      if (!stored || isRecordOf(stored.text, expected)) return { ...study, id };
      const copy = savedStudy(coach("study.record", this.shown.link));
      this.#id.value = copy.id;
      return copy;
    });
  }
}

/** Whether a stored record is the study of a link. An earlier release may have spelt it differently. */
function isRecordOf(text: string | undefined, link: string): boolean {
  return (
    text === coach("study.record", link).text || (!!text && coach("study.link", text) === link)
  );
}

function isTaking({ scene }: View): boolean {
  return scene.takeable.length > 0;
}

function nameOf({ from, to, take }: Move): string {
  return [[from, to].filter(Boolean).join("-"), take].filter(Boolean).join("x");
}
