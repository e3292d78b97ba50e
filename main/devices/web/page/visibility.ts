/** A headless page is never really hidden, so it is told that it is. */
export function setHidden(hidden: boolean): void {
  for (const [name, value] of Object.entries({ hidden: true, visibilityState: 'hidden' })) {
    if (hidden) Object.defineProperty(document, name, { value, configurable: true });
    else Reflect.deleteProperty(document, name);
  }
  window.dispatchEvent(new Event(hidden ? 'blur' : 'focus'));
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
}
