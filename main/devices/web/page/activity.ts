// Enters the page's requests, messages and other unfinished business in the ledger of pending work.
import { reportIfLeaving } from './leave.ts';
import { intercept, listen } from './natives.ts';
import { REPLY_MS, trackReplies } from './replies.ts';
import { SHORT_TIMER_MS, trackFrames, trackTimers } from './timers.ts';
import { is, isElement } from './tree.ts';
import { begin, beginRequest, callSite, end, hasHadInput, type Work } from './work.ts';

/** A request that takes longer is taken for a long poll. */
const REQUEST_MS = { afterInput: 8000, onLoad: 4000 };
const STREAM_MS = 2000;
const BROWSER_TASK_MS = 4000;
/** Other bodies may be streams that stay open. */
const DOCUMENT_TYPE = /[/+](json|html|xml)\b(?!-)/;

const PROMISED = {
  Blob: ['text', 'arrayBuffer'],
  Cache: ['add', 'addAll', 'match', 'put'],
  CacheStorage: ['open', 'match'],
  Clipboard: ['writeText'],
  FileSystemDirectoryHandle: ['getDirectoryHandle', 'getFileHandle', 'removeEntry'],
  FileSystemFileHandle: ['getFile', 'createWritable'],
  FileSystemWritableFileStream: ['write'],
  SubtleCrypto: ['digest', 'deriveBits', 'deriveKey', 'encrypt', 'decrypt', 'generateKey', 'importKey', 'sign'],
};

export function trackActivity(): void {
  const parsing = beginLoad();
  listen(document, ['readystatechange'], () => end(parsing));
  if (document.readyState !== 'loading') end(parsing);
  trackTimers();
  trackFrames();
  trackRequests();
  trackReplies();
  trackBrowserTasks();
  new MutationObserver(trackAddedScripts).observe(document, { subtree: true, childList: true });
}

/** Only requests for one path can be a poll; a loader that fetches file after file is not. */
function beginLoad(url?: string, method = ''): Work {
  const origin = url === undefined ? undefined : callSite(method + url.replace(/\?.*/s, ''));
  return beginRequest(hasHadInput() ? REQUEST_MS.afterInput : REQUEST_MS.onLoad, origin);
}

function during<Result>(work: Work, promise: Promise<Result>): Promise<Result> {
  return promise.finally(() => end(work));
}

function trackRequests(): void {
  const scope: WindowOrWorkerGlobalScope = window;
  intercept(scope, 'fetch', (send, args) => {
    reportIfLeaving();
    const [target, options] = args;
    const { url, method } = target instanceof Request ? target : { url: String(target), method: options?.method };
    return during(beginLoad(url, method), send(...args));
  });
  trackBodyReaders();
  for (const name of ['json', 'text', 'blob', 'arrayBuffer'] as const)
    intercept(Response.prototype as Record<typeof name, () => Promise<unknown>>, name, (readBody, _, response) =>
      during(beginLoad((response as Response).url), readBody()),
    );
  const opened = new WeakMap<XMLHttpRequest, { url: string; method: string }>();
  intercept(XMLHttpRequest.prototype, 'open', (open, args, request) => {
    opened.set(request, { url: String(args[1]), method: args[0] });
    open(...args);
  });
  intercept(XMLHttpRequest.prototype, 'send', (send, args, request) => {
    reportIfLeaving();
    send(...args);
    if (request.readyState === XMLHttpRequest.DONE) return;
    const work = beginLoad(opened.get(request)?.url, opened.get(request)?.method);
    listen(request, ['loadend'], () => end(work));
  });
}

/** Angular reads each body piece by piece. */
function trackBodyReaders(): void {
  const urls = new WeakMap<ReadableStream, string>();
  const body: { get?: () => ReadableStream | null } = Object.getOwnPropertyDescriptor(Response.prototype, 'body') ?? {};
  intercept(body as Required<typeof body>, 'get', (read, _, self) => {
    const [stream, { url, headers }] = [read(), self as unknown as Response];
    if (stream && DOCUMENT_TYPE.test(headers.get('content-type') ?? '')) urls.set(stream, url);
    return stream;
  });
  Object.defineProperty(Response.prototype, 'body', body);
  intercept(ReadableStream.prototype, 'getReader', (open, args, stream) => {
    const reader = open(...args);
    if (urls.has(stream)) during(beginRequest(STREAM_MS, callSite(urls.get(stream))), reader.closed).catch(() => {});
    return reader;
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
  intercept(Scheduler.prototype, 'postTask', (post, args) => {
    const delay = args[1]?.delay ?? 0;
    const isAwaited = delay > 0 && delay < SHORT_TIMER_MS;
    return isAwaited ? during(begin(delay + BROWSER_TASK_MS, callSite()), post(...args)) : post(...args);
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
      const work = beginLoad(node.src);
      listen(node, ['load', 'error'], () => end(work));
    }
}
