// This needs Master's data, without which a slow loss goes unseen.
import { expect, test } from "../../../testing/player";

test("a slow loss is explained by the room that it gives up, which the board shows", async ({
  player,
}) => {
  await player.goto(
    "#game=1-9f50-mutnfkhdbshheoxqwvalkjlknmqpunhgmiklsjkghkshgeajlkihkldskpqksqphjkghnufeukjhgwxhpqjuqph-b-cec5wr&review&move=7&you=white",
  );
  const [, better, played] =
    player.text(".move-card.better").match(/: (\d+) instead of (\d+)/) ?? [];
  expect(Number(better)).toBeGreaterThan(Number(played));
  expect(player.all(".better .slide")).toHaveLength(Number(better));
  expect(player.all(".better[data-move] .pointer")).toHaveLength(1);
  expect(player.text(".move-card.played")).toContain("You have less room");
});

test("where the room differs only later, each move has a picture of that", async ({ player }) => {
  await player.goto(
    "#game=1-9f50-mwkutonlbdacxhqjrpgdermhikdlkglksdkedlgdeghplqpedmrimhejvajmirmihmilgpls-b-p7l82&review&move=15&you=white",
  );
  const [, better, played] =
    player.text(".move-card.better").match(/later on: (\d+) instead of (\d+)/) ?? [];
  expect(Number(better)).toBeGreaterThan(Number(played));
  expect(player.all(".move-card.better .outlook .pointer")).toHaveLength(Number(better));
  expect(player.all(".move-card.played .outlook .pointer")).toHaveLength(Number(played));
  expect(player.all(".move-card.played .outlook .outline").length).toBeGreaterThan(0);
  expect(player.all(".board .slide")).toEqual([]);
});
