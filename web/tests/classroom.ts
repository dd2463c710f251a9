import assert from "node:assert/strict";
import { test } from "node:test";
import { button, downloaded, linkTo, native, press, sees, settled, withPage } from "./browser";

test("a solution is revealed a line at a time, and its board is marked as it goes", () =>
  withPage(linkTo("board 8 6 --piece queen", "steps"), async (page) => {
    await settled(page);
    const boards = new Set<string>();
    const next = page.getByRole("button", { name: "Next line" });
    for (let line = 1; await next.isEnabled(); line++) {
      await page.keyboard.press("ArrowRight");
      await sees(page, new RegExp(`^${line + 1} / `));
      for (const board of await page.locator(".stage").all()) boards.add(await board.innerHTML());
    }
    assert.ok(boards.size >= 3);
  }));

test("presses that come faster than the page is drawn all count", () =>
  withPage(linkTo("board 8 6 --piece queen", "steps"), async (page) => {
    await settled(page);
    await page.evaluate(() => {
      for (const key of ["ArrowLeft", "PageDown", "PageDown", "ArrowRight", "PageUp"])
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    });
    await sees(page, /^3 \/ /);
  }));

test("a pupil's answer is judged, and any winning move is accepted", () =>
  withPage(linkTo("take 2009 --moves 2..5 --misere", "check"), async (page) => {
    const move = page.getByLabel("after the first move");
    for (const [typed, verdict] of [
      ["2004", "right"],
      ["2006", "wrong"],
      ["2005", "right"],
    ] as const) {
      await move.fill(typed);
      await page.locator(`.verdict.${verdict}`, { hasText: typed }).waitFor();
    }
    await page.getByLabel("Who wins?").selectOption("second");
    await page.locator(".verdict.wrong").waitFor();
  }));

test("a worksheet is the command's, and prints", () =>
  withPage(linkTo("nim 3 4 5", "worksheet"), async (page) => {
    await page.getByLabel("Sheet number").fill("7");
    await settled(page);
    assert.equal(
      await downloaded(page, "Download"),
      native("worksheet nim --seed 7 --lang en".split(" ")),
    );
    await button(page, "Print").click({ trial: true });
    await page.locator("iframe").evaluate((frame: HTMLIFrameElement) => {
      frame.contentWindow?.addEventListener(
        "beforeprint",
        () => (document.body.dataset.printed = "yes"),
      );
    });
    await press(page, "Print");
    await page.locator("[data-printed]").waitFor();
  }));

test("a worksheet can keep to the form's rules", () =>
  withPage(linkTo("take 21 --moves 1,4 --misere", "worksheet"), async (page) => {
    await page.getByLabel("Problems on").selectOption("rules");
    await page.getByLabel("Sheet number").fill("7");
    assert.equal(
      await downloaded(page, "Download"),
      native("worksheet take --moves 1,4 --misere --seed 7 --lang en".split(" ")),
    );
  }));

test("a table downloads as CSV, and a long one is shown in part", () =>
  withPage(linkTo("take 21 --moves 1,4", "table"), async (page) => {
    const csv = native("table take 1..21 --moves 1,4 --format csv --lang en".split(" "));
    assert.equal(await downloaded(page, "Download CSV"), `\uFEFF${csv}`);
    await page.getByLabel("Positions", { exact: true }).fill("1..1e9");
    await sees(page, "These are the first 500 rows");
    await press(page, "Download CSV");
    await sees(page, "too long for a page");
  }));

test("the explorer's slider, hover and zoom follow the payoff function", () =>
  withPage(linkTo("scoring-nim 5 4 2 --bonus 3"), async (page) => {
    const slider = page.getByRole("slider");
    await slider.press("ArrowRight");
    await sees(page, "by 3/2 points");
    await slider.fill("0");
    await sees(page, /take (all )?5 from pile 1/);
    await page.locator(".graph .chosen circle").hover({ force: true });
    await sees(page, "N = 0, lead 3");
    await press(page, "Zoom in");
    assert.ok(Number(await slider.getAttribute("max")) < 5);
    assert.match(await downloaded(page, "Download graph"), /<svg/);
    assert.match(await downloaded(page, "Download CSV"), /^bonus,lead\n-4,1\n-2,3\n/);
    await page.getByLabel("Piles").fill("1e18");
    await settled(page);
    await page.locator(".graph .chosen circle").hover({ force: true });
    await sees(page, "N = 0, lead 1000000000000000000");
    await page.getByRole("link", { name: "Play at this bonus" }).click();
    await sees(page, "Your move");
  }));
