import { go } from "../../go/core";
import { t } from "../../messages";
import { Icon } from "../../ui/Icon";
import { Page, Row } from "../../ui/Page";
import { FromGo } from "../shared/FromGo";
import type { ScreenProps } from "../shared/screen";
import { words } from "./words";

export function Lessons({ app: { router, progress } }: ScreenProps<"lessons">) {
  const row = (name: string, i: number) => {
    const done = progress.data.lessons.includes(name);
    return (
      <li key={name}>
        <Row
          badge={done ? { content: <Icon name="check" />, kind: "good" } : { content: i + 1 }}
          title={words("lesson", name)}
          details={[words("lesson", name, "about")]}
          onClick={() => router.go({ screen: "lesson", id: name })}
        >
          {done && <span class="unseen">{t("lessons.done")}</span>}
        </Row>
      </li>
    );
  };
  return (
    <FromGo title={t("lessons.title")} read={() => go("lesson.all", {})}>
      {(lessons) => (
        <Page title={t("lessons.title")}>
          <p>{t("lessons.about")}</p>
          <ol class="rows">{lessons.map(({ name }, i) => row(name, i))}</ol>
        </Page>
      )}
    </FromGo>
  );
}
