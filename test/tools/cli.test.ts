import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { ROOT } from "../../tools/paths.ts";
import { contentsOf, folderWith } from "./folders.ts";

const SYSTEM = path.join(import.meta.dirname, "fixture/system");
const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
const COMMAND = ["--import", TSX, path.join(ROOT, "tools/cli.ts"), "--system", SYSTEM];
const options = (PORT, cwd) => ({ cwd, env: { ...process.env, PORT } });

function skillwright(args, port = "0", cwd = folderWith()) {
  return spawnSync(process.execPath, [...COMMAND, ...args], {
    ...options(port, cwd),
    encoding: "utf8",
    timeout: 50_000,
  });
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
  [["preview", "--lag", "slow"], "0", '--lag must be a whole number from 0 to 60000, not "slow".'],
  [["preview"], "70000", 'PORT must be a whole number from 0 to 65535, not "70000".'],
])("refuses %j with PORT=%s, and shows no stack", (args, port, cause) => {
  const { status, stderr } = skillwright(args, port);
  expect(status).toBe(1);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

async function serve(cwd, ...args) {
  const server = spawn(process.execPath, [...COMMAND, "preview", ...args], options("0", cwd));
  const closed = once(server, "close");
  const stop = async () => void (server.kill(), await closed);
  onTestFinished(stop);
  const printed = String(await once(server.stdout, "data"));
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(printed);
  return { url, port, printed, stop };
}

/** Creates an item as the GM, and gives the names of those that were there before. */
async function addItem({ url }, name) {
  const socket = new WebSocket(`${url.replace("http", "ws")}socket`);
  const { payload: welcome } = JSON.parse(String((await once(socket, "message"))[0]));
  const payload = { action: "create", name: "Item", parents: [], pack: null, data: [{ name }], options: {} };
  socket.send(JSON.stringify({ id: 1, type: "write", payload }));
  await once(socket, "message");
  socket.close();
  await once(socket, "close");
  return welcome.documents.Item.map((item) => item.name);
}

it("serves the preview at the address that it prints, and says when its port or its world is taken", async () => {
  const folder = folderWith();
  const { url, port } = await serve(folder);
  expect(await (await fetch(`${url}systems/skillwright/system.json`)).json()).toMatchObject({ title: "Fixture" });
  expect(skillwright(["preview"], port).stderr).toContain(`Port ${port} is in use.`);
  expect(skillwright(["preview", "--fresh"], "0", folder).stderr).toContain("Another preview has this world open.");
});

it("keeps the preview's world between runs, and says where", async () => {
  const folder = folderWith();
  const first = await serve(folder);
  expect(first.printed).toContain(path.join(folder, ".skillwright/world.json"));
  await addItem(first, "Rope");
  await first.stop();
  expect(await addItem(await serve(folder), "Lamp")).toEqual(["Rope"]);
});

it("leaves a damaged world alone, and --fresh sets it aside", async () => {
  const folder = folderWith({ "world.json": "{ half" });
  const { status, stderr } = skillwright(["preview", "--world", "world.json"], "0", folder);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^.*world\.json cannot be opened .*--fresh.*\n$/)]);
  expect(contentsOf(folder)).toEqual({ "world.json": "{ half" });
  expect(await addItem(await serve(folder, "--world", "world.json", "--fresh"), "Rope")).toEqual([]);
  expect(Object.values(contentsOf(folder))).toContain("{ half");
});
