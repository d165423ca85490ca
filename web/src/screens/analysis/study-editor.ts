import { signal } from "@preact/signals";
import { uniqueName } from "../../browser/names";
import type { App } from "../../features/app";
import { savedStudy } from "../../features/records/sheet";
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

/** The study on the analysis board. All of it is in the address, and in the library once it is saved. */
export class Studying {
  /** It is ahead of the study only while a capture is due. */
  readonly session: Session;
  readonly #app: App;
  readonly #shown;
  readonly #id;
  readonly #beforeCut = signal<StudyAt | null>(null);

  constructor(app: App, link: string, { move = 1e9, step, study }: Route<"analysis">) {
    this.#app = app;
    this.#shown = signal(coach("study.edit", { link, node: move, edit: "none", text: "" }));
    this.#id = signal(study);
    this.session = new Session(this.shown.view);
    const made = step && go("move.read", { variant: this.shown.view.scene.variant, text: step });
    if (made) this.play(made);
  }

  get shown(): ShownStudy {
    return this.#shown.value;
  }

  get saved(): boolean {
    return this.#id.value !== undefined;
  }

  /** Whether the last thing done was to delete moves. */
  get canRestore(): boolean {
    return this.#beforeCut.value !== null;
  }

  get route(): Route<"analysis"> {
    const { link, node, atEnd } = this.shown;
    const { takeable, last } = this.session.view.scene;
    const step = takeable.length > 0 ? nameOf(last) : undefined;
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

  /** Back from a capture that is due, it only takes the step back. */
  step(by: number): void {
    const { node, previous, next } = this.shown;
    this.goTo((by > 0 ? next : isTaking(this.session.view) ? node : previous) ?? node);
  }

  goTo(node: number): void {
    this.edit("none", "", { link: this.shown.link, node });
  }

  restore(): void {
    this.edit("none", "", this.#beforeCut.value ?? this.shown);
  }

  /** A change that leaves more than one bare line of moves saves the study, so that leaving never loses it. */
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
    this.#beforeCut.value = edit === "cut" ? before : null;
    if (this.saved || this.shown.annotated) this.save(before.link);
  }

  /** Replaces the library's copy if that is what `known` links. Otherwise another tab has changed it, and both stay. */
  save(known = this.shown.link): void {
    const id = this.#id.value ?? uniqueName();
    const study = savedStudy(coach("study.sheet", this.shown.link));
    this.#id.value = id;
    void this.#app.library.update(id, (kept) => {
      // Keys that were pressed before the two parted are in the new copy already.
      if (id !== this.#id.value) return undefined;
      if (!kept || holds(kept.text, known)) return { ...study, id };
      const copy = savedStudy(coach("study.sheet", this.shown.link));
      this.#id.value = copy.id;
      return copy;
    });
  }
}

/** Whether a stored record is the study of a link. An earlier release may have spelt it differently. */
function holds(text: string | undefined, link: string): boolean {
  return text === coach("study.sheet", link).text || (!!text && coach("study.link", text) === link);
}

function isTaking({ scene }: View): boolean {
  return scene.takeable.length > 0;
}

function nameOf({ from, to, take }: Move): string {
  return [[from, to].filter(Boolean).join("-"), take].filter(Boolean).join("x");
}
