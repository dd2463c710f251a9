import assert from "node:assert/strict";
import { test } from "node:test";
import { readLink, writeLink } from "../src/state/link";
import { commandOf, ruleProblem } from "../src/state/problem";
import { linkTo, sees, visit, withPage } from "./browser";

/** Made by the first release. Every later one must open them. */
const STORED = [
  [
    "#v=1&game=take&at=2014&--moves=2..4&--misere=yes&view=answer&sum=1vmk4le",
    "take 2, leaving 2012",
  ],
  [
    "#v=1&game=my.game&view=play&rules=dGl0bGUgIuWPluS4gOaIluS6jCIKcG9zaXRpb24gbiA9IDQKbW92ZSBmb3IgayBpbiAxLi4yIGlmIGsgPD0gbjogbiAtPSBrCg&sum=lxw1yh",
    "取一或二",
  ],
] as const;

test("links of version 1 open", () =>
  withPage("", async (page) => {
    for (const [hash, text] of STORED) {
      await visit(page, hash);
      await sees(page, text);
    }
  }));

test("no link that is cut short or changed is taken for another problem", () => {
  for (const [hash] of STORED)
    for (let i = 2; i < hash.length; i++) {
      assert.equal(typeof readLink(hash.slice(0, i)), "string");
      assert.equal(typeof readLink(`${hash.slice(0, i)}~${hash.slice(i + 1)}`), "string");
    }
});

test("a damaged link and a newer one say so", () =>
  withPage(STORED[0][0].slice(0, -9), async (page) => {
    await sees(page, "This link is damaged");
    await visit(page, "#v=2&game=take");
    await sees(page, "made by a newer laststone");
  }));

test("the address holds the edited problem, a reload keeps it, and Back retraces the way", () =>
  withPage("", async (page) => {
    await page.getByRole("heading", { name: "Nim", exact: true }).click();
    // With the clock stopped, the edits are one step for Back on a machine of any speed.
    await page.evaluate("performance.now = () => 0; 0");
    await page.getByLabel("Piles").fill("");
    await page.waitForURL(/at=&/);
    await page.getByLabel("Piles").pressSequentially("5 8");
    await page.reload();
    await page.getByRole("link", { name: "Play" }).click();
    await withPage(await page.evaluate(() => location.hash), async (other) => {
      await sees(other, "Your move");
      assert.equal(await other.locator("button.stone").count(), 13);
    });
    await page.goBack();
    await sees(page, "leaving 5, 5");
    await page.goBack();
    await sees(page, "laststone solve nim 3 4 5");
    await page.goBack();
    await sees(page, "Who wins, and why?");
  }));

test("a link's text stays text", () =>
  withPage("", async (page) => {
    const markup = "</svg><img/src=x>&amp;";
    await visit(page, linkTo(`take ${markup} --moves 1..3`));
    await page.locator(".error", { hasText: "<img" }).waitFor();
    const problem = ruleProblem(
      "a.game",
      `title "${markup}"\nposition n = 4\nmove "${markup}" if n > 0: n -= 1\n`,
    );
    for (const view of ["answer", "play", "steps", "table"]) {
      await visit(page, writeLink({ problem, view }));
      assert.equal(await page.locator("h1").innerText(), markup);
      assert.equal(await page.locator("img[src=x], .notice, .error").count(), 0);
    }
    assert.equal(commandOf({ words: ["solve", "$(a) 'b'"] }), `laststone solve '$(a) '\\''b'\\'''`);
  }));
