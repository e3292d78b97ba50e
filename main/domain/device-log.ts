import type { DeviceEvent } from './device.ts';

export function isFault(event: DeviceEvent): boolean {
  if (event.kind === 'request') return (event.status ?? Infinity) >= 400;
  return event.kind === 'crash' || (event.kind === 'log' && event.level === 'error');
}

/** An event as a line of a log, with a short tag: a level, or a request's status. */
export function logLineOf(event: DeviceEvent): { tag: string; text: string } {
  switch (event.kind) {
    case 'request':
      return { tag: String(event.status ?? 'failed'), text: `${event.method} ${event.url}` };
    case 'log':
      return { tag: event.level, text: event.text };
    case 'message':
      return { tag: 'message', text: event.text };
    case 'crash':
      return { tag: 'crash', text: event.log };
  }
}
