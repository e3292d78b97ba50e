const MINUTE = 60_000;

export function formatDuration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < MINUTE) return `${(ms / 1000).toFixed(1)} s`;
  return `${Math.floor(ms / MINUTE)} min ${Math.floor((ms % MINUTE) / 1000)} s`;
}

export function formatBytes(bytes: number): string {
  const mebibytes = bytes / 1024 ** 2;
  if (mebibytes >= 1024) return `${Number((mebibytes / 1024).toFixed(1))} GiB`;
  return mebibytes >= 1 ? `${Math.round(mebibytes)} MiB` : `${Math.ceil(bytes / 1024)} KiB`;
}

/** `3 flows`, `1 flow`. */
export function counted(amount: number, noun: string): string {
  // Loading the locale would add milliseconds to every command.
  const digits = amount < 1000 ? amount : amount.toLocaleString('en');
  return `${digits} ${noun}${amount === 1 ? '' : 's'}`;
}
