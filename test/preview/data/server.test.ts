import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import path from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { type Preview, startPreview } from "../../../preview/server/index.ts";
import { scratch, system } from "./fixture.ts";

const client = path.join(scratch, "client");
let preview: Preview;

beforeAll(async () => {
  mkdirSync(client);
  mkdirSync(`${system}-private`);
  writeFileSync(path.join(client, "index.html"), "the table");
  writeFileSync(path.join(scratch, "secret.txt"), "secret");
  writeFileSync(`${system}-private/secret.txt`, "secret");
  symlinkSync(`${system}-private`, path.join(system, "link"), "junction");
  symlinkSync(`${system}-private`, path.join(client, "link"), "junction");
  mkdirSync(path.join(system, "door"));
  for (const name of ["linked.txt", "door/index.html"])
    symlinkSync(path.join(scratch, "secret.txt"), path.join(system, name));
  preview = await startPreview({ system, client, port: 0, routePrefix: "vtt" });
});

afterAll(() => preview.close());

/** `fetch` would tidy the path before sending it. */
async function rawGet(rawPath: string) {
  const [response] = await once(get(preview.url, { path: rawPath }), "response");
  return { status: response.statusCode, body: (await response.toArray()).join("") };
}

async function join(server: Preview, query = "", options = {}) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}socket?${query}`, options);
  onTestFinished(() => socket.terminate());
  const next = async () => JSON.parse(String((await once(socket, "message"))[0]));
  const { payload: greeting } = await next();
  const ask = (type, payload) =>
    new Promise((resolve) => {
      socket.on(
        "message",
        (text) => JSON.parse(String(text)).type === "reply" && resolve(JSON.parse(String(text)).payload),
      );
      socket.send(JSON.stringify({ id: 1, type, payload }));
    });
  return { greeting, ask, socket };
}

const creation = (data, options = {}) => ({ action: "create", name: "Item", parents: [], pack: null, data, options });

test("the page and the system are served under the route prefix, on the loopback address", async () => {
  expect(preview.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/vtt\/$/);
  expect(await rawGet("/vtt/?core=13")).toEqual({ status: 200, body: "the table" });
  expect((await rawGet("/vtt/systems/menagerie/system.json")).body).toContain('"Menagerie"');
  expect((await rawGet("/systems/menagerie/system.json")).status).toBe(404);
});

test.each([
  "/vtt/../secret.txt",
  "/vtt/%2e%2e/secret.txt",
  "/vtt/systems/menagerie/../secret.txt",
  "/vtt/systems/menagerie/..%2fsecret.txt",
  "/vtt/systems/menagerie/..%5csecret.txt",
  "/vtt/systems/menagerie/%252e%252e/secret.txt",
  "/vtt/systems/menagerie/../menagerie-private/secret.txt",
  "/vtt/systems/menagerie/link/secret.txt",
  "/vtt/systems/menagerie/%00",
  "/vtt/systems/menagerie/%",
  "/vtt/systems/menagerie/lang",
  "/vtt/systems/menagerie/%2e%2e%2fsecret.txt",
  "/vtt/systems/menagerie/lang/../../secret.txt",
  "/vtt/systems/menagerie/link%2fsecret.txt",
  "/vtt/systems/menagerie/linked.txt",
  "/vtt/systems/menagerie/door/",
  "/vtt/systems/menagerie-private/secret.txt",
  "/vtt/link/secret.txt",
  `/vtt/${encodeURIComponent(path.join(scratch, "secret.txt"))}`,
])("%s is not served", async (rawPath) => {
  expect(await rawGet(rawPath)).toEqual({ status: 404, body: "Not found" });
});

test("the file that is served is the one that was checked", async () => {
  expect((await rawGet("/vtt/systems/menagerie/linked.txt#/../system.json")).body).toContain('"Menagerie"');
});

test("another site's page and an unknown user are turned away", async () => {
  await expect(join(preview, "", { origin: "http://example.com" })).rejects.toThrow(/401/);
  expect((await join(preview, "user=admin")).greeting).toBe("?user= must be one of gm, gm2, player1, player2.");
});

test("a bad request is answered with its reason and changes nothing", async () => {
  const { ask } = await join(preview, "world=bad");
  const twice = [{ _id: "aaaaaaaaaaaaaaaa" }, { _id: "aaaaaaaaaaaaaaaa" }];
  expect((await ask("write", creation(twice, { keepId: true }))).error).toMatch(/already exists/);
  expect((await ask("loadWorld", { actors: [] })).error).toMatch(/not a saved world/);
  expect((await ask("loadWorld", { documents: { Actor: [{ name: "No id" }] } })).error).toMatch(/Actor documents/);
  expect((await ask("dance", null)).error).toMatch(/does not know/);
  expect((await ask("exportWorld", null)).result.documents.Item).toEqual([]);
});

test("the default world is kept in its file, and other worlds are apart from it", async () => {
  const options = { system, client, port: 0, worldFile: path.join(scratch, "worlds/kept.json") };
  const first = await startPreview(options);
  await (await join(first)).ask("write", creation([{ name: "Rope" }]));
  await first.close();

  const second = await startPreview(options);
  onTestFinished(() => second.close());
  expect((await join(second)).greeting).toMatchObject({ documents: { Item: [{ name: "Rope" }] }, importActors: false });
  expect((await join(second, "world=other")).greeting).toMatchObject({ documents: { Item: [] }, importActors: true });
});

test("a damaged world file or a folder that is no system stops the start with a reason", async () => {
  const worldFile = path.join(scratch, "damaged.json");
  writeFileSync(worldFile, "{ half");
  await expect(startPreview({ system, client, port: 0, worldFile })).rejects.toThrow(/damaged.json cannot be opened/);
  expect(readFileSync(worldFile, "utf8")).toBe("{ half");
  await expect(startPreview({ system: client, client, port: 0 })).rejects.toThrow(/no system.json/);
});

test("a first start that fails leaves the import of actors for the next", async () => {
  const broken = await join(preview, "world=retry");
  expect((await join(preview, "world=retry&user=gm2")).greeting.importActors).toBe(false);
  broken.socket.terminate();
  await expect.poll(async () => (await join(preview, "world=retry")).greeting.importActors).toBe(true);
});
