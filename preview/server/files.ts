import { realpathSync } from "node:fs";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import path from "node:path";
import sirv from "sirv";

/** Foundry's art is not ours to ship. These are the names that its defaults and statuses use (typings: `CONFIG`). */
const CORE_ICONS = new Set([
  ...["aura", "blind", "book", "combat", "d20", "d20-black", "daze", "deaf", "dice-target", "falling", "invisible"],
  ...["item-bag", "mystery-man", "net", "paralysis", "poison", "skull", "sleep", "terror", "unconscious"],
]);

const PLACEHOLDER_ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" rx="8" fill="#4b4f58"/>' +
  '<path d="M32 12l17 10v20L32 52 15 42V22z" fill="none" stroke="#d9dbe0" stroke-width="3" stroke-linejoin="round"/></svg>';

const DAY = 86_400;

const ICON_HEADERS = { "content-type": "image/svg+xml", "cache-control": `max-age=${DAY}` };

const isCoreIcon = (route: string): boolean => CORE_ICONS.has(/^\/icons\/svg\/(.+)\.svg$/.exec(route)?.[1] ?? "");

function notFound(response: ServerResponse): void {
  response.writeHead(404, { "content-type": "text/plain" }).end("Not found");
}

/** Where the path leads once links are followed, if that exists and is inside the folder. */
export function pathInside(folder: string, urlPath: string): string | undefined {
  try {
    const root = realpathSync(folder);
    const real = realpathSync(path.join(root, decodeURIComponent(urlPath)));
    return real.startsWith(root + path.sep) ? real.slice(root.length).replaceAll(path.sep, "/") : undefined;
  } catch {
    return undefined;
  }
}

function folderServer(folder: string, isFixed: boolean) {
  const serve = sirv(folder, { ...(isFixed ? { maxAge: DAY } : { dev: true }), etag: true, extensions: [] });
  return (request: IncomingMessage, response: ServerResponse, urlPath: string): void => {
    const checked = pathInside(folder, urlPath);
    if (!checked) {
      notFound(response);
      return;
    }
    // The library reads an address in its own way, so it is given the path that was checked.
    request.url = encodeURI(checked);
    serve(request, response, () => notFound(response));
  };
}

interface Folders {
  /** Starts and ends with a slash. */
  base: string;
  client: string;
  /** Each package's folder, by a route that starts and ends with a slash. */
  packages: Record<string, string>;
  isFixed: boolean;
}

export function serveFiles({ base, client, packages, isFixed }: Folders): RequestListener {
  const serveClient = folderServer(client, isFixed);
  const mounts = Object.entries(packages).map(([prefix, folder]) => ({ prefix, serve: folderServer(folder, isFixed) }));
  return (request, response) => {
    const [pathname = "", query] = (request.url ?? "").split("?");
    const route = pathname.slice(base.length - 1);
    const mount = mounts.find(({ prefix }) => route.startsWith(prefix));
    if (base !== "/" && ["/", base.slice(0, -1)].includes(pathname)) {
      response.writeHead(302, { location: query ? `${base}?${query}` : base }).end();
    } else if (!pathname.startsWith(base)) notFound(response);
    else if (mount) mount.serve(request, response, route.slice(mount.prefix.length - 1));
    else if (isCoreIcon(route)) response.writeHead(200, ICON_HEADERS).end(PLACEHOLDER_ICON);
    else serveClient(request, response, ["/", "/game"].includes(route) ? "/index.html" : route);
  };
}
