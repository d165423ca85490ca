import { useMemo } from "preact/hooks";
import { colors } from "../../board/scene";
import type { Collection, PuzzleSet } from "../../features/exercises/collection";
import { goalText } from "../../features/exercises/PuzzleBoard";
import { withPuzzles } from "../../features/exercises/with-puzzles";
import { captionOf } from "../../features/records/Share";
import { boardPlans, type Variant, variantValues } from "../../go/protocol";
import { language, t } from "../../messages";
import { gameName } from "../../session/terms";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Segments } from "../../ui/Segments";
import type { ScreenProps } from "../screen";
import { Diagram } from "./Diagram";

/** As many as fit a sheet of A4 or Letter. */
const perSheet = 6;

type Props = ScreenProps<"print"> & { collection: Collection };

/** Sheets to print: puzzles with their answers on a second page, or a board with stones to cut out. */
export const Print = withPuzzles<ScreenProps<"print">>(Preview);

function Preview({ app: { router }, route, collection }: Props) {
  const sets = useMemo(() => Object.values(collection.sets()).flat(), [collection, language()]);
  const set = sets.find(({ id }) => id === route.set) ?? sets[0];
  if (!set) return null;
  const { blank } = route;
  const sheets = Math.max(1, Math.floor(set.puzzles.length / perSheet));
  const page = Math.max(1, Math.min(route.page ?? 1, sheets));
  const choose = (value: string) =>
    router.amend(
      blank
        ? { ...route, blank: variantValues.find((variant) => variant === value) }
        : { screen: "print", set: value },
    );
  const options = blank ? variantValues.map((id) => ({ id, name: gameName(id) })) : sets;
  return (
    <Page layout="printing" title={t("print.title")}>
      <div class="print-choices">
        <Segments
          name={t("print.title")}
          values={["puzzles", "board"] as const}
          chosen={blank ? "board" : "puzzles"}
          label={(what) => t(what === "board" ? "print.board" : "puzzles.title")}
          onChoose={(what) =>
            router.amend({ ...route, blank: what === "board" ? "nine" : undefined })
          }
        />
        <select
          class="field"
          aria-label={t(blank ? "variants.game" : "puzzles.title")}
          value={blank ?? set.id}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {options.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <div class="actions">
          {!blank && sheets > 1 && (
            <Button onClick={() => router.amend({ ...route, page: (page % sheets) + 1 })}>
              {t("print.others")}
            </Button>
          )}
          <Button primary icon="print" onClick={() => print()}>
            {t("print.now")}
          </Button>
        </div>
      </div>
      {blank ? (
        <BlankBoard variant={blank} />
      ) : (
        <PuzzleSheets collection={collection} set={set} page={page} />
      )}
    </Page>
  );
}

function PuzzleSheets(props: { collection: Collection; set: PuzzleSet; page: number }) {
  const { collection, set, page } = props;
  const puzzles = useMemo(() => {
    const keys = set.puzzles.slice((page - 1) * perSheet, page * perSheet).map(({ key }) => key);
    return collection.pictures(keys);
  }, [collection, set, page]);
  const heading = t("print.sheet", { set: set.name, number: page });
  return (
    <>
      <section class="paper">
        <h2>{heading}</h2>
        <p class="name-line">{t("print.name")}</p>
        <ol class="tasks">
          {puzzles.map(({ scene, goal }, i) => (
            <li key={i}>
              <Diagram variant={scene.variant} scene={scene} />
              <p>
                <b>{i + 1}.</b> {captionOf(scene, goalText(goal, scene.turn))}
              </p>
            </li>
          ))}
        </ol>
      </section>
      <section class="paper">
        <h2>
          {heading}: {t("print.answers")}
        </h2>
        <ol class="answers">
          {puzzles.map(({ answer: [first, ...rest] }, i) => (
            <li key={i}>
              <b>{first}</b>
              {rest.map((move) => `, ${move}`)}
            </li>
          ))}
        </ol>
        <p>{t("print.notation")}</p>
      </section>
    </>
  );
}

function BlankBoard({ variant }: { variant: Variant }) {
  const { stones } = boardPlans[variant];
  const pitch = Math.min(100, 1000 / stones);
  return (
    <section class="paper">
      <h2>{gameName(variant)}</h2>
      <p>{t("tagline")}</p>
      <Diagram variant={variant} />
      <svg class="diagram blank-board" viewBox="0 0 1000 200" aria-hidden="true">
        {colors.flatMap((color, row) =>
          Array.from({ length: stones }, (_, i) => (
            <circle
              key={color + i}
              class={color}
              cx={500 + pitch * (i - (stones - 1) / 2)}
              cy={50 + 100 * row}
              r={0.43 * pitch}
            />
          )),
        )}
      </svg>
    </section>
  );
}
