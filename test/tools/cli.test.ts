import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { ROOT } from "../../tools/paths.ts";
import { contentsOf, folderWith } from "./folders.ts";

const SYSTEM = path.join(import.meta.dirname, "fixture/system");
const COMMAND = ["--import", "tsx", "tools/cli.ts", "--system", SYSTEM];
const options = (PORT) => ({ cwd: ROOT, env: { ...process.env, PORT } });

function skillwright(args, port = "0") {
  return spawnSync(process.execPath, [...COMMAND, ...args], { ...options(port), encoding: "utf8", timeout: 50_000 });
}

it("installs into the folder given", () => {
  const data = folderWith({ "Data/": "" });
  const target = path.join(data, "Data/systems/skillwright");
  const { status, stdout } = skillwright(["install", data]);
  expect([status, stdout.split("\n")[0]]).toEqual([0, `Installed Skillwright 1.2.3 in ${target}`]);
  expect(contentsOf(target)).toEqual(contentsOf(SYSTEM));
});

it.each([
  [["instal"], "0", 'There is no command "instal".'],
  [["install", "My", "Games"], "0", "Put a path that has spaces in quotes."],
  [["preview", "--sytem"], "0", "Unknown option '--sytem'"],
  [["preview"], "70000", 'PORT must be a whole number from 0 to 65535, not "70000".'],
])("refuses %j with PORT=%s, and shows no stack", (args, port, cause) => {
  const { status, stderr } = skillwright(args, port);
  expect(status).toBe(1);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

it("serves the preview at the address that it prints, and says when the port is taken", async () => {
  const server = spawn(process.execPath, [...COMMAND, "preview"], options("0"));
  onTestFinished(() => void server.kill());
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await once(server.stdout, "data")));
  expect(await (await fetch(`${url}systems/skillwright/system.json`)).json()).toMatchObject({ title: "Fixture" });
  expect(skillwright(["preview"], port).stderr).toContain(`Port ${port} is in use.`);
});
