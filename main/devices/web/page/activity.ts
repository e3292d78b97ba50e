// Enters the page's requests, messages and other unfinished business in the ledger of pending work.
import { reportIfLeaving } from './leave.ts';
import { intercept, listen, now } from './natives.ts';
import { trackFrames, trackTimers } from './timers.ts';
import { is, isElement } from './tree.ts';
import { begin, callSite, end, hasHadInput, type Work } from './work.ts';

/** A request that takes longer is taken for a long poll. */
const REQUEST_MS = { afterInput: 8000, onLoad: 4000 };
const BROWSER_TASK_MS = 4000;
const REPLY_MS = 500;

const PROMISED = {
  Blob: ['text', 'arrayBuffer'],
  Clipboard: ['writeText'],
  FileSystemDirectoryHandle: ['getDirectoryHandle', 'getFileHandle', 'removeEntry'],
  FileSystemFileHandle: ['getFile', 'createWritable'],
  FileSystemWritableFileStream: ['write'],
  SubtleCrypto: ['digest', 'deriveBits', 'deriveKey', 'encrypt', 'decrypt', 'generateKey', 'importKey', 'sign'],
};

export function trackActivity(): void {
  const parsing = beginRequest();
  listen(document, ['readystatechange'], () => end(parsing));
  if (document.readyState !== 'loading') end(parsing);
  trackTimers();
  trackFrames();
  trackRequests();
  trackMessages();
  trackBrowserTasks();
  new MutationObserver(trackAddedScripts).observe(document, { subtree: true, childList: true });
}

/** Only requests for one path can be a poll; a loader that fetches file after file is not. */
function beginRequest(url?: string): Work {
  const origin = url === undefined ? undefined : callSite(url.replace(/\?.*/s, ''));
  return Object.assign(begin(hasHadInput() ? REQUEST_MS.afterInput : REQUEST_MS.onLoad, origin), { isRequest: true });
}

function during<Result>(work: Work, promise: Promise<Result>): Promise<Result> {
  return promise.finally(() => end(work));
}

function trackRequests(): void {
  const scope: WindowOrWorkerGlobalScope = window;
  intercept(scope, 'fetch', (send, args) => {
    reportIfLeaving();
    return during(beginRequest(args[0] instanceof Request ? args[0].url : String(args[0])), send(...args));
  });
  for (const name of ['json', 'text', 'blob', 'arrayBuffer'] as const)
    intercept(Response.prototype as Record<typeof name, () => Promise<unknown>>, name, (readBody, _, response) =>
      during(beginRequest((response as Response).url), readBody()),
    );
  const urls = new WeakMap<XMLHttpRequest, string>();
  intercept(XMLHttpRequest.prototype, 'open', (open, args, request) => {
    urls.set(request, String(args[1]));
    open(...args);
  });
  intercept(XMLHttpRequest.prototype, 'send', (send, args, request) => {
    reportIfLeaving();
    send(...args);
    if (request.readyState === XMLHttpRequest.DONE) return;
    const work = beginRequest(urls.get(request));
    listen(request, ['loadend'], () => end(work));
  });
}

/** What is sent to a socket or a worker is usually answered. */
function trackMessages(): void {
  const awaited = new WeakMap<EventTarget, Work[]>();
  const awaitReply = (channel: EventTarget): void => {
    if (!awaited.has(channel))
      listen(channel, ['message', 'close'], () => awaited.get(channel)?.splice(0).forEach(end));
    const waiting = (awaited.get(channel) ?? []).filter((work) => work.deadline > now());
    awaited.set(channel, [...waiting, Object.assign(begin(REPLY_MS, callSite()), { isRequest: true })]);
  };
  intercept(WebSocket.prototype, 'send', (send, args, socket) => {
    send(...args);
    awaitReply(socket);
  });
  // Other ports are how frameworks queue tasks for themselves, and get no answer.
  const sharedPorts = new WeakSet<MessagePort>();
  window.SharedWorker &&= new Proxy(SharedWorker, {
    construct(target, args, kind) {
      const worker: SharedWorker = Reflect.construct(target, args, kind);
      sharedPorts.add(worker.port);
      return worker;
    },
  });
  intercept(MessagePort.prototype, 'postMessage', (post, args, port) => {
    post(...args);
    if (sharedPorts.has(port)) awaitReply(port);
  });
  intercept(Worker.prototype, 'postMessage', (post, args, worker) => {
    post(...args);
    awaitReply(worker);
  });
}

function untilEvent<Target extends EventTarget>(target: Target, endings: string[], limitMs = BROWSER_TASK_MS): Target {
  const work = begin(limitMs, callSite());
  listen(target, endings, () => end(work), { once: true });
  return target;
}

/** What the browser does for the page outside its thread. Some of it exists only on secure origins. */
function trackBrowserTasks(): void {
  intercept(IDBFactory.prototype, 'open', (open, args) => untilEvent(open(...args), ['success', 'error', 'blocked']));
  intercept(IDBDatabase.prototype, 'transaction', (start, args) => untilEvent(start(...args), ['complete', 'abort']));
  for (const name of ['readAsDataURL', 'readAsText', 'readAsArrayBuffer'] as const)
    intercept(
      FileReader.prototype as Record<typeof name, (...args: unknown[]) => void>,
      name,
      (start, args, reader) => {
        start(...args);
        untilEvent(reader as FileReader, ['loadend']);
      },
    );
  for (const name of ['back', 'forward', 'go'] as const)
    intercept(History.prototype as Record<typeof name, (...args: unknown[]) => void>, name, (travel, args) => {
      travel(...args);
      untilEvent(window, ['popstate'], REPLY_MS);
    });
  intercept(Document.prototype, 'startViewTransition', (start, args) => {
    const transition = start(...args);
    during(begin(BROWSER_TASK_MS), transition.finished).catch(() => {});
    return transition;
  });
  intercept(Geolocation.prototype, 'getCurrentPosition', (locate, [onFound, onFailed, options]) => {
    const work = begin(BROWSER_TASK_MS, callSite());
    const ending =
      <Result>(callback?: ((result: Result) => void) | null) =>
      (result: Result) => {
        end(work);
        callback?.(result);
      };
    locate(ending(onFound), ending(onFailed), options);
  });
  for (const [owner, names] of Object.entries(PROMISED)) {
    const methods: Record<string, (...args: unknown[]) => Promise<unknown>> | undefined = Reflect.get(
      window,
      owner,
    )?.prototype;
    if (!methods) continue;
    for (const name of names)
      intercept(methods, name, (start, args) => during(begin(BROWSER_TASK_MS, callSite()), start(...args)));
  }
}

/** A script that the app adds has not run when its request ends, and may need no request. */
function trackAddedScripts(records: MutationRecord[]): void {
  if (document.readyState === 'loading') return;
  for (const { addedNodes } of records)
    for (const node of addedNodes) {
      if (
        !isElement(node) ||
        !is(node, 'script') ||
        !node.src ||
        node.noModule ||
        !/^$|module|javascript$/.test(node.type)
      )
        continue;
      const work = beginRequest(node.src);
      listen(node, ['load', 'error'], () => end(work));
    }
}
