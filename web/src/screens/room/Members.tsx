import type { Member } from "../../live/protocol";
import { language, t } from "../../messages";
import { Button } from "../../ui/Button";
import { Row } from "../../ui/Page";
import { Paged } from "../../ui/Paged";
import { isFree, presentMembers, type RoomProps, runningGameOf, showPart } from "./props";

export function byName(members: Member[]): Member[] {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return [...members].sort((a, b) => compare(a.name, b.name));
}

/** Whether a member is there, and what they are doing. */
export function presenceOf({ room, membership }: RoomProps, { id, here, gone }: Member): string[] {
  if (gone) return [t("room.member.gone")];
  return [
    id === membership.member
      ? t("room.member.you")
      : t(here ? "room.member.here" : "room.member.away"),
    ...(runningGameOf(room, id) ? [t("room.member.playing")] : []),
  ];
}

export function mayChallenge({ room, membership }: RoomProps, { id, gone }: Member): boolean {
  const { member: own, challenges } = membership;
  const isOpen = challenges?.some(({ member }) => member === id);
  return own > 0 && own !== id && !gone && !isOpen && isFree(room, own) && isFree(room, id);
}

/** They are in the order of their names, so that no row moves under a finger as people come and go. */
export function Members(props: RoomProps) {
  const members = byName(presentMembers(props.room));
  if (members.length === 0) return <p class="aside">{t("room.empty")}</p>;
  return (
    <Paged
      name="membersListed"
      items={members}
      row={(member) => (
        <li key={member.id} class="member">
          <Row
            badge={{ content: [...member.name][0], kind: member.here ? "good" : "away" }}
            title={member.name}
            details={presenceOf(props, member)}
            onClick={() => showPart(props, "member", member.id)}
          />
          {member.here && mayChallenge(props, member) && (
            <Button onClick={() => props.visit.act("challenge", { member: member.id })}>
              {t("room.challenge")}
            </Button>
          )}
        </li>
      )}
    />
  );
}
