import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { format, resolveConfig } from "prettier";
import { AREAS } from "./bench/areas.ts";
import { BROWSER } from "./bench/browser.ts";
import { CARDS } from "./bench/cards.ts";
import { CUSTOM_ODDS } from "./bench/custom-odds.ts";
import { DICE } from "./bench/dice.ts";
import { FORECASTS } from "./bench/forecast.ts";
import { hitBenchmarks } from "./bench/hits.ts";
import { markdownTable, type Result } from "./bench/results.ts";
import { scalingBenchmarks } from "./bench/scaling.ts";
import { SIZES } from "./bench/size.ts";
import { InputError, runCommand } from "./errors.ts";
import { readText, writeFile } from "./files.ts";
import { ROOT } from "./paths.ts";

const PAGE = path.join(ROOT, "docs/performance.md");
const FIGURES = /(?<=<!-- figures -->)[^]*(?=<!-- end of figures -->)/;

async function writePage(results: readonly Result[]): Promise<void> {
  const machine = `${os.cpus()[0]?.model.trim() ?? os.arch()}, ${os.availableParallelism()} cores, ${os.type()}`;
  const figures = `\n\nMeasured on ${machine}, with Node ${process.versions.node}.\n\n${markdownTable(results)}\n\n`;
  const page = readText(ROOT, PAGE).replace(FIGURES, () => figures);
  writeFile(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
}

await runCommand(async () => {
  const { only = "", write } = parseArgs({ options: { only: { type: "string" }, write: { type: "boolean" } } }).values;
  if (only && write) throw new InputError("--write needs every figure, so it cannot go with --only.");
  const all = [
    ...DICE,
    CUSTOM_ODDS,
    ...scalingBenchmarks(),
    ...hitBenchmarks(),
    ...CARDS,
    ...AREAS,
    ...FORECASTS,
    BROWSER,
    ...SIZES,
  ];
  const chosen = all.filter(({ what }) => what.toLowerCase().includes(only.toLowerCase()));
  if (!chosen.length) throw new InputError(`No benchmark has "${only}" in its name.`);

  const results: Result[] = [];
  for (const benchmark of chosen) {
    const result = { what: benchmark.what, ...(await benchmark.measure()) };
    const { what, measured, beside, ratio, goal, holds } = result;
    const times = beside ? `${measured} beside ${beside}` : measured;
    console.log(`${holds ? "holds " : "MISSED"}  ${what.padEnd(40)}${times.padEnd(26)}${ratio} (goal: ${goal})`);
    results.push(result);
  }
  if (write) await writePage(results);
  if (results.some(({ holds }) => !holds)) process.exitCode = 1;
});
