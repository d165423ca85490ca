import { markOf, partsOf } from "../../features/rooms/homework";
import { markValues } from "../../live/protocol";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { Row } from "../../ui/Page";
import { markSigns, taskName } from "./HomeworkCard";
import { byName } from "./Members";
import { presentMembers, type RoomProps, showPart } from "./props";
import { RoomPage } from "./RoomPage";

/** Who has solved which task of the homework, for an organiser. */
export function Marks(props: RoomProps) {
  const { app, membership, room } = props;
  const homework = membership.homework ?? [];
  const members = byName(presentMembers(room));
  return (
    <RoomPage {...props} title={t("homework.title")}>
      {homework.length > 0 && (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it */}
          <section class="card mark-table" tabIndex={0} aria-label={t("homework.title")}>
            <table class="standings">
              <thead>
                <tr>
                  <th class="name">{t("event.name")}</th>
                  {homework.map((task, i) => (
                    <th key={task.id} aria-label={taskName(task, i)}>
                      {i + 1}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {members.map(({ id, name }) => (
                  <tr key={id}>
                    <th scope="row" class="name">
                      {name}
                    </th>
                    {homework.map((task) => {
                      const mark = markOf(task, id);
                      return (
                        <td key={task.id} class={mark} aria-label={mark && t(`homework.${mark}`)}>
                          {mark && markSigns[mark]}
                        </td>
                      );
                    })}
                  </tr>
                ))}
              </tbody>
            </table>
          </section>
          <p class="aside mark-legend">
            {markValues.map((mark) => (
              <span key={mark}>
                <b class={mark}>{markSigns[mark]}</b> {t(`homework.${mark}`)}
              </span>
            ))}
          </p>
          <ul class="rows">
            {homework.map((task, i) => {
              const done = members.filter(({ id }) => markOf(task, id) === "firstTry").length;
              return (
                <li key={task.id}>
                  <Row
                    badge={{ content: i + 1 }}
                    title={taskName(task, i)}
                    details={[t("homework.share", { done, of: members.length })]}
                    onClick={() => app.router.go(partsOf(task.id))}
                  />
                </li>
              );
            })}
          </ul>
        </>
      )}
      <Button icon="pencil" onClick={() => showPart(props, "assign")}>
        {t("homework.choose")}
      </Button>
    </RoomPage>
  );
}
