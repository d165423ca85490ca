/** The screens around the game. They are one download, made when the first of them is opened. */
export { Analysis } from "../screens/analysis/Analysis";
export { SetUp } from "../screens/analysis/SetUp";
export { Drill } from "../screens/drill/Drill";
export { Endgame, Endgames } from "../screens/endgames/Endgames";
export { Friend } from "../screens/friend/Friend";
export { Games } from "../screens/games/Games";
export { Lesson } from "../screens/lessons/Lesson";
export { Lessons } from "../screens/lessons/Lessons";
export { Live } from "../screens/live/Live";
export { Reader } from "../screens/open/Reader";
export { Openings } from "../screens/openings/Openings";
export { Mistake } from "../screens/puzzles/Mistake";
export { Puzzle } from "../screens/puzzles/Puzzle";
export { Puzzles } from "../screens/puzzles/Puzzles";
export { Record } from "../screens/record/Record";
export { Review } from "../screens/review/Review";
export { Variants } from "../screens/variants/Variants";
