import { describe, expect, test } from "vitest";
import { CODE, edited, LESSON_IDS, startingCode } from "../../../../client/features/workshop/lessons/code.ts";
import { Course } from "../../../../client/features/workshop/lessons/course.ts";
import { KEPT_LIMITS } from "../../../../shared/features/workshop/kept.ts";
import { LANGUAGES } from "../../../../shared/features/workshop/program.ts";
import { openWorkbench } from "../../../support/workbench.ts";

const answerTo = (id, language) => CODE[language][id].answer.reduce(edited, startingCode(id, language));

async function begin(id, language = "javascript") {
  const workbench = await openWorkbench(language);
  const course = new Course(workbench);
  course.enter(id);
  course.findProgram(id);
  /** What is wrong with the program, if anything. */
  async function check(source = workbench.program.value.source) {
    workbench.edit(source);
    await workbench.run();
    return course.verdict.value.mistake?.describe() ?? "passed";
  }
  return { workbench, library: workbench.library, course, check };
}

const FIRST_MISTAKES = {
  wall: 'went "right" and hit the wall',
  snakes: /crashed|hit/,
  food: "of the 5 fruit",
  marks: "has no mark",
  nearest: "of the 10 fruit",
  "dead-ends": "into a dead end",
  "head-ons": "head-on",
  medium: "did not win",
};

// The last lesson plays about 150 duels.
describe.each(LANGUAGES)("in %s", { timeout: 180_000 }, (language) => {
  test.each(LESSON_IDS)("the starting code fails the lesson %s, and its hints lead to a pass", async (id) => {
    const { workbench, library, course, check } = await begin(id, language);
    expect(await check()).toMatch(FIRST_MISTAKES[id]);
    expect(workbench.shown.value.bout).toBe(course.verdict.value.game.bout);
    expect(library.passedLessons.value).toEqual([]);

    expect(await check(answerTo(id, language))).toBe("passed");
    expect(library.passedLessons.value).toEqual([id]);
  });
});

test.each(LESSON_IDS.slice(0, -1))("the lesson %s does not depend on the order of the ways", async (id) => {
  const { check } = await begin(id);
  const last = answerTo(id === "wall" ? "medium" : id, "javascript");
  expect(await check(last.replace('"up", "right", "down", "left"', '"left", "down", "right", "up"'))).toBe(
    "passed",
  );
});

test.each([
  ["wall", 'return "down"', "hit the wall"],
  ["wall", 'return game.you.body[0][0] === 12 ? "down" : "right"', "hit the wall"],
  ["wall", 'return game.tick < 3 ? "right" : "left"', "cannot turn back"],
  ["wall", 'return ["down", "left", "up", "right"][game.tick % 4]', /body|turn back/],
  ["wall", 'return "UP"', "has a mistake"],
  ["wall", "", "has a mistake"],
  [
    "snakes",
    'return ["up", "down", "left", "right"].find((way) => game.free(game.ahead(way)))',
    "No cell was free",
  ],
  ["dead-ends", "return circle(game)", /starved|hit|crashed/],
])("%s is not passed by: %s", async (id, body, mistake) => {
  const { check } = await begin(id);
  const circle = `function circle(game) {
    const ways = ["up", "right", "down", "left"];
    const ahead = ways.indexOf(game.you.direction);
    return [0, 1, 3].map((turn) => ways[(ahead + turn) % 4]).find((way) => game.free(game.ahead(way))) ?? "up";
  }`;
  expect(await check(`function move(game) { ${body} }\n${circle}`)).toMatch(mistake);
});

test("marks alone are not enough, and nor is printing a fixed word", async () => {
  const { check } = await begin("marks");
  expect(await check(answerTo("marks", "javascript").replace('"I go", best', '"up"'))).toContain(
    "did not print",
  );
});

test("a dead end is shown at the move that entered it, before the crash", async () => {
  const { workbench, course, check } = await begin("dead-ends");
  await check();
  const { mistake, game } = course.verdict.value;
  expect(mistake.tick).toBeLessThan(game.tick);
  expect(workbench.shown.value).toMatchObject({ tick: mistake.tick, isPaused: true });
});

test("the pupil's own program goes on to the next lesson, and starting code never replaces it", async () => {
  const { workbench, library, course, check } = await begin("wall");
  const own = `// mine\n${answerTo("wall", "javascript")}`;
  await check(own);
  course.enter("snakes");
  expect(workbench.program.value.source).toBe(own);

  course.leave();
  library.create({ name: "Other", language: "javascript", source: "// other" });
  course.findProgram("snakes");
  expect(workbench.program.value.source).toBe(own);

  course.openStartingCode("snakes");
  const sources = library.programs.value.map(({ source }) => source);
  expect(sources.sort()).toEqual([own, "// other", startingCode("snakes", "javascript")].sort());
});

test("a pupil with no room for another program is told so, and loses nothing", async () => {
  const { workbench, library, course } = await begin("wall");
  while (library.programs.value.length < KEPT_LIMITS.programs)
    library.create({ name: "Other", language: "javascript", source: "// other" });
  course.openStartingCode("food");
  expect(course.refusal.value.message).toContain(String(KEPT_LIMITS.programs));
  expect(workbench.program.value.source).toBe("// other");
});

test("a check that is left passes nothing", async () => {
  const { workbench, library, course } = await begin("wall");
  workbench.edit(answerTo("wall", "javascript"));
  const checking = workbench.run();
  course.leave();
  await checking;
  expect([library.passedLessons.value, workbench.shown.value, workbench.job.value]).toEqual([[], null, null]);
});
