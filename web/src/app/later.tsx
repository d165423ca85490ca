/** All screens but the start and the game. They are one download, fetched when first needed. */
import type { ComponentType } from "preact";
import type { ScreenName } from "../route/route";
import { Analysis } from "../screens/analysis/Analysis";
import { Openings } from "../screens/analysis/Openings";
import { SetUp } from "../screens/analysis/SetUp";
import { Drill } from "../screens/drill/Drill";
import { Ladder } from "../screens/ladder/Ladder";
import { Chapter } from "../screens/learn/Chapter";
import { Learn } from "../screens/learn/Learn";
import { Lesson } from "../screens/learn/Lesson";
import { Live } from "../screens/live/Live";
import { Seats } from "../screens/live/Seats";
import { OpenGame } from "../screens/open/OpenGame";
import { People } from "../screens/people/People";
import { Progress } from "../screens/progress/Progress";
import { Mistake } from "../screens/puzzles/Mistake";
import { Print } from "../screens/puzzles/Print";
import { Puzzle } from "../screens/puzzles/Puzzle";
import { Record } from "../screens/record/Record";
import { Review } from "../screens/review/Review";
import { Room } from "../screens/room/Room";
import type { ScreenProps } from "../screens/screen";
import { Variants } from "../screens/variants/Variants";
import { iconPaths } from "../ui/Icon";
import { laterIcons } from "../ui/later-icons";

export { reviewWhileIdle } from "../features/progress/idle-reviews";
export { CallBanner } from "../features/rooms/CallBanner";
export { feedOf } from "../session/feed";

Object.assign(iconPaths, laterIcons);

type LaterName = Exclude<ScreenName, "start" | "play">;

const screens: { [Name in LaterName]: ComponentType<ScreenProps<Name>> } = {
  people: People,
  progress: Progress,
  ladder: Ladder,
  variants: Variants,
  friend: People,
  live: Live,
  room: Room,
  seats: Seats,
  lessons: Learn,
  lesson: Lesson,
  puzzles: Puzzle,
  puzzle: Puzzle,
  mistake: Mistake,
  print: Print,
  openings: Openings,
  middlegame: Chapter,
  endgames: Learn,
  endgame: Chapter,
  drill: Drill,
  games: Progress,
  open: OpenGame,
  record: Record,
  review: Review,
  analysis: Analysis,
  setup: SetUp,
};

export function LaterScreen<Name extends LaterName>(props: ScreenProps<Name>) {
  const Shown: ComponentType<ScreenProps<Name>> = screens[props.route.screen];
  return <Shown {...props} />;
}
