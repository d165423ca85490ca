// This needs Master's data, without which a slow loss goes unseen.
import { expect, test } from "../../../testing/player";

test.beforeEach(({ device }) => {
  device.site.cutOff(/extracts/); // With those, other moves are named as better.
});

test("a slow loss is explained by the room that it gives up, which the board shows", async ({
  player,
}) => {
  await player.goto(
    "#game=1-9f50-mutnfkhdbshheoxqwvalkjlknmqpunhgmiklsjkghkshgeajlkihkldskpqksqphjkghnufeukjhgwxhpqjuqph-b-cec5wr&review&move=7&you=white",
  );
  const [, better, played] =
    player.text(".move-card.better").match(/: (\d+) instead of (\d+)/) ?? [];
  expect(Number(better)).toBeGreaterThan(Number(played));
  expect(player.all(".board .better .slide")).toHaveLength(Number(better));
  expect(player.all(".better[data-move] .pointer")).toHaveLength(1);
  expect(player.text(".move-card.played")).toMatch(/You have less room.*you lose a stone/);
  // The small board plays on until that stone is lost, and then rests on the room.
  await player.until(() => expect(player.all(".move-card.played .taken")).toHaveLength(1));
  await player.wait(5000);
  expect(player.all(".move-card.played .pointer")).toHaveLength(Number(played));
});

test("where the room differs only later, both lines play on until it does", async ({ player }) => {
  await player.goto(
    "#game=1-9f50-mtxnbkehgrocvwqfudsnmunhignumnqpnmpunrqbebqrvnufnberqe-w-24mwce&review&move=4&you=black",
  );
  await player.wait(5000);
  const [better, played] = ["better", "played"].map((tone) =>
    Number(
      player.text(`.move-card.${tone}`).match(/Played out, you have (?:only )?(\d+) ways/)?.[1],
    ),
  );
  expect(better).toBeGreaterThan(played);
  expect(player.all(".move-card.better .pointer")).toHaveLength(better);
  expect(player.all(".move-card.played .pointer")).toHaveLength(played);
});
