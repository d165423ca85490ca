/** The screens around the game. They are one download, made when the first of them is opened. */
export { Analysis } from "./coach/Analysis";
export { Review } from "./coach/Review";
export { Lessons } from "./learn/Lessons";
export { Puzzles } from "./learn/Puzzles";
export { Games } from "./records/Games";
export { Reader } from "./records/Reader";
export { Record } from "./records/Record";
