import assert from "node:assert/strict";
import { describe, test } from "node:test";
import type { Page } from "playwright-core";
import { linkTo, press, sees, settled, withPage } from "./browser";

type Mover = (page: Page) => Promise<void>;

const touchHint: Mover = (page) => page.locator(".board button.hinted").first().tap();

const takeHint: Mover = async (page) => {
  for (const pile of await page.locator(".pile:has(.hinted)").all())
    await pile.locator(".hinted").first().tap();
  await page.locator("button.take").tap();
};

const joinHint: Mover = async (page) => {
  for (const corner of (await page.locator(".tip").innerText()).match(/\d+/g) ?? [])
    await press(page, `Corner ${corner}`);
};

const touchScissors: Mover = (page) =>
  page.locator(".cut.hinted").tap({ position: { x: 8, y: 8 } });

const ourTurn = (page: Page, moves: number) =>
  page
    .locator(`.match[aria-busy="false"]:has(.history li:nth-child(${moves}))`)
    .and(page.locator(":has([data-over=true]), :has(button:enabled:text-is('Hint'))"))
    .waitFor();

const games: [words: string, Mover, ending: string][] = [
  ["take 10 --moves 1..3", takeHint, "You win!"],
  ["take 12 --moves 2..4 --misere", takeHint, "You win!"],
  ["count --goal 10 --moves 1..3", touchHint, "You win!"],
  ["nim 2 3 4", takeHint, "You win!"],
  ["wythoff 5 7", takeHint, "You win!"],
  ["scoring-nim 5 4 2 --bonus 3", takeHint, "You win!"],
  ["board 6 5 --piece king", touchHint, "You win!"],
  ["board 8 5 --piece queen", touchHint, "The computer wins."],
  ["chocolate 3 7", touchScissors, "You win!"],
  ["diagonals 8 --no-touch", joinHint, "You win!"],
  ["horses --ours 5,3,1 --theirs 6,4,2", touchHint, "Our side wins."],
  ["kayles 6", touchHint, "You win!"],
];

// Side by side, since most of a game is the computer's pauses.
describe("a whole game by touch", { concurrency: 4 }, () => {
  for (const [words, move, ending] of games)
    test(words, () =>
      withPage(
        linkTo(words, "play"),
        async (page) => {
          await settled(page);
          while (!(await page.locator("[data-over=true]").count())) {
            const moves = await page.locator(".history li").count();
            await press(page, "Hint");
            await move(page);
            await ourTurn(page, moves + 1);
          }
          assert.equal(await page.locator(".status h2").innerText(), ending);
        },
        { hasTouch: true, viewport: { width: 390, height: 800 } },
      ),
    );
});

test("an illegal move is explained, undo takes back a round, and a lost game names the mistake", () =>
  withPage(linkTo("take 5 --moves 1..3", "play"), async (page) => {
    await press(page, "Pick 4");
    await press(page, "Take 4");
    await page.locator(".notice").waitFor();
    await press(page, "Pick 2");
    await press(page, "Take 2");
    await sees(page, "The computer wins.");
    await sees(page, /thrown away at move 1 .* Better: take 1/);
    await press(page, "Undo");
    await sees(page, "Your move");
    assert.equal(await page.locator("button.stone").count(), 5);
  }));

test("two people play by keyboard, with the lost squares shown", () =>
  withPage(linkTo("board 3 3 --piece king", "play"), async (page) => {
    await page.getByLabel("Opponent").selectOption("person");
    await page.getByLabel("Show won and lost").check();
    await sees(page, "This position is lost");
    await settled(page);
    await page.locator(".squares .good").nth(3).waitFor();
    assert.equal(await page.locator(".squares .good").count(), 4);
    await page.locator(".board").focus();
    for (const next of ["Player 2 to move", "Player 2 wins."]) {
      await page.keyboard.press("Tab");
      await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
      await sees(page, next);
    }
  }));

test("a pile of 10^18 is played exactly", () =>
  withPage(linkTo("take 1e18 --moves 1..2", "play"), async (page) => {
    await press(page, "Pick 1");
    await press(page, "Take 1");
    await sees(page, "leaving 999999999999999999");
  }));

test("a board too large to draw is played from the list, or by typing", () =>
  withPage(linkTo("board 400 400 --piece rook", "play"), async (page) => {
    await sees(page, "Your move");
    assert.equal(await page.locator(".move-list button").count(), 600);
    const typed = page.getByLabel("Or type a move");
    await typed.fill("1 399");
    await press(page, "Move");
    await page.locator(".notice").waitFor();
    assert.equal(await typed.inputValue(), "1 399");
    await typed.fill("1 400");
    await press(page, "Move");
    await sees(page, "The computer wins.");
  }));
