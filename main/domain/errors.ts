/** A mistake of the user's, with a message that names the cause. The CLI exits 2; the API picks its status by `code`. */
export class UserError extends Error {
  readonly code: 'invalid' | 'notFound' | 'conflict';

  constructor(message: string, code: UserError['code'] = 'invalid') {
    super(message);
    this.code = code;
  }
}

export type DeviceFault =
  | 'unavailable'
  | 'disconnected'
  | 'unauthorized'
  | 'offline'
  | 'installRefused'
  | 'launchFailed'
  | 'notResponding'
  | 'unreadable'
  | 'unsupported';

/** The device could not do its part, so nothing is known about the app. */
export class DeviceError extends Error {
  readonly fault: DeviceFault;

  constructor(fault: DeviceFault, message: string, options?: ErrorOptions) {
    super(message, options);
    this.fault = fault;
  }
}

/** The device is known, but unplugged or waiting for its owner. */
export function isOutOfReach(error: unknown): boolean {
  return error instanceof DeviceError && ['disconnected', 'unauthorized', 'offline'].includes(error.fault);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** `fetch` says only "fetch failed", and keeps the reason in the cause. */
export function causeOf(error: unknown): string {
  return messageOf(error instanceof Error && error.cause ? error.cause : error) || messageOf(error);
}
