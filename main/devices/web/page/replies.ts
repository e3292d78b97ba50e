// What is sent to a socket or a worker is usually answered, so each message is pending work until a reply comes.
import { intercept, listen, now, signal } from './natives.ts';
import { beginRequest, callSite, end, type Work } from './work.ts';

export const REPLY_MS = 500;

const awaited = new WeakMap<EventTarget, Work[]>();
const twins = new WeakMap<object, MessagePort>();
/** Those that the page opened to a worker. Through others it queues tasks or gives answers, and gets none back. */
const workerPorts = new WeakSet<MessagePort>();

const unansweredOn = (channel: EventTarget): Work[] =>
  (awaited.get(channel) ?? []).filter((work) => work.deadline > now());

function awaitReply(channel: EventTarget): void {
  if (!awaited.has(channel))
    listen(channel, ['message', 'close'], ({ type }) => {
      const unanswered = unansweredOn(channel);
      awaited.set(channel, unanswered);
      unanswered.splice(0, type === 'close' ? Infinity : 1).forEach(end);
    });
  awaited.set(channel, [...unansweredOn(channel), beginRequest(REPLY_MS, callSite())]);
}

/** The ends that stay behind, of the ports that a message takes away. */
function partPorts(options: unknown): MessagePort[] {
  const sent = Array.isArray(options) ? options : ((options as StructuredSerializeOptions | undefined)?.transfer ?? []);
  const kept = [...sent].flatMap((port) => twins.get(port) ?? []);
  for (const port of kept) workerPorts.add(port);
  return kept;
}

function noteEach<Made extends object>(name: string, note: (made: Made, args: unknown[]) => void): void {
  const construct = (target: new () => Made, args: unknown[], subclass: new () => Made): Made => {
    const made: Made = Reflect.construct(target, args, subclass);
    note(made, args);
    return made;
  };
  const kind: (new () => Made) | undefined = Reflect.get(window, name);
  if (kind) Reflect.set(window, name, (kind.prototype.constructor = new Proxy(kind, { construct })));
}

export function trackReplies(): void {
  noteEach<MessageChannel>('MessageChannel', ({ port1, port2 }) => twins.set(port1, port2).set(port2, port1));
  noteEach<SharedWorker>('SharedWorker', ({ port }, [url]) => {
    workerPorts.add(port);
    signal({ kind: 'sharedWorker', url: new URL(String(url), document.baseURI).href });
  });
  intercept(WebSocket.prototype, 'send', (send, args, socket) => {
    send(...args);
    awaitReply(socket);
  });
  intercept(Worker.prototype, 'postMessage', (post, args, worker) => {
    post(...args);
    awaitReply(partPorts(args[1])[0] ?? worker);
  });
  intercept(MessagePort.prototype, 'postMessage', (post, args, port) => {
    post(...args);
    if (workerPorts.has(port)) awaitReply(partPorts(args[1])[0] ?? port);
  });
  if ('serviceWorker' in navigator)
    intercept(ServiceWorker.prototype, 'postMessage', (post, args) => {
      post(...args);
      awaitReply(partPorts(args[1])[0] ?? navigator.serviceWorker);
    });
}
