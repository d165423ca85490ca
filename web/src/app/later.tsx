/** All screens but the start and the game. They are one download, fetched when first needed. */
import type { ComponentType } from "preact";
import type { ScreenName } from "../route/route";
import { Analysis } from "../screens/analysis/Analysis";
import { SetUp } from "../screens/analysis/SetUp";
import { Drill } from "../screens/drill/Drill";
import { Endgame, Endgames } from "../screens/endgames/Endgames";
import { Friend } from "../screens/friend/Friend";
import { Games } from "../screens/games/Games";
import { Ladder } from "../screens/ladder/Ladder";
import { Lesson } from "../screens/lessons/Lesson";
import { Lessons } from "../screens/lessons/Lessons";
import { Live } from "../screens/live/Live";
import { Seats } from "../screens/live/Seats";
import { OpenGame } from "../screens/open/OpenGame";
import { Openings } from "../screens/openings/Openings";
import { Mistake } from "../screens/puzzles/Mistake";
import { Print } from "../screens/puzzles/Print";
import { Puzzle } from "../screens/puzzles/Puzzle";
import { Puzzles } from "../screens/puzzles/Puzzles";
import { Record } from "../screens/record/Record";
import { Review } from "../screens/review/Review";
import type { ScreenProps } from "../screens/screen";
import { Variants } from "../screens/variants/Variants";

export { feedOf } from "../session/feed";

type LaterName = Exclude<ScreenName, "start" | "play">;

const screens: { [Name in LaterName]: ComponentType<ScreenProps<Name>> } = {
  ladder: Ladder,
  variants: Variants,
  friend: Friend,
  live: Live,
  seats: Seats,
  lessons: Lessons,
  lesson: Lesson,
  puzzles: Puzzles,
  puzzle: Puzzle,
  mistake: Mistake,
  print: Print,
  openings: Openings,
  endgames: Endgames,
  endgame: Endgame,
  drill: Drill,
  games: Games,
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
