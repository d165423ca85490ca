import { Thumbnail } from "../../board/Thumbnail";
import type { Scene } from "../../go/protocol";
import { t } from "../../messages";
import { Icon } from "../../ui/Icon";
import { Row } from "../../ui/Page";

interface Props {
  diagram: Scene;
  done: boolean;
  /** It is shown on the diagram until the tick replaces it. */
  number?: number | false;
  title: string;
  details: string[];
  onClick: () => void;
}

/** A lesson or an endgame in its list. */
export function CourseRow({ diagram, done, number, ...row }: Props) {
  const numbered = number ? { content: number } : undefined;
  const badge = done ? { content: <Icon name="check" />, kind: "good" } : numbered;
  return (
    <li>
      <Row picture={<Thumbnail scene={diagram} />} badge={badge} {...row}>
        {done && <span class="unseen">{t("lessons.done")}</span>}
      </Row>
    </li>
  );
}
