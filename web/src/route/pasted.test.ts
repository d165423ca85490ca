import { expect, test } from "vitest";
import { linkIn } from "./pasted";

const here = "https://example.org/morris/de.html#open";
const route = { screen: "live", id: "k3" };

test.each([
  "#live=k3",
  "https://example.org/morris/#live=k3",
  "[12:01] Ann: play? (https://example.org/morris/invitation-fr.html?a=1#live=k3).",
  "<HTTPS://Example.org/morris/#live=k3>",
  "example.org/morris/#live=k3",
])("%s is of this site", (text) => expect(linkIn(text, here)).toEqual({ route }));

test.each([
  "https://example.com/morris/#live=k3",
  "http://example.org/morris/#live=k3",
  "https://example.org:8443/morris/#live=k3",
  "https://example.org/morris/other/#live=k3",
  "https://example.org@example.com/morris/#live=k3",
])("%s is of another", (text) => {
  expect(linkIn(`Here: ${text}`, here)).toEqual({ route, elsewhere: new URL(text) });
});

test.each([
  "1. d6 f4",
  "#live=",
  "javascript:void(0)#live=k3",
  '[Site "https://example.org/morris/#live=k3"] 1. d6',
  "1. d6 {as in #live=k3}",
])("%s has no link to follow", (text) => expect(linkIn(text, here)).toBeNull());

test("a link to a player's seats is followed, but only on its own site", () => {
  const seats = { screen: "seats", key: "9f" };
  expect(linkIn("Mine: example.org/morris/#seats&key=9f.", here)).toEqual({ route: seats });
  expect(linkIn("example.com/#seats&key=9f", here)?.elsewhere?.host).toBe("example.com");
});

test("no text makes it throw, or leads anywhere but to the web", () => {
  const pieces = "https:// javascript: // #live= #game= k3 & % . : @ [ \\ é example.org".split(" ");
  for (let n = 0; n < pieces.length ** 4; n++) {
    const digit = (i) => Math.floor(n / pieces.length ** i) % pieces.length;
    const text = `${[0, 1, 2, 3].map((i) => pieces[digit(i)]).join("")}#live=k3`;
    const { protocol = "https:" } = linkIn(text, here)?.elsewhere ?? {};
    if (protocol !== "https:") expect.fail(text);
  }
});
