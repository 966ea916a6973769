import { type Signal, signal } from '@preact/signals';

/** A signal that is remembered on this computer, where the browser allows that. */
export function preference<Value>(name: string, fallback: Value, isValid: (value: unknown) => boolean): Signal<Value> {
  const key = `kletka.${name}`;
  const setting = signal(fallback);
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
    if (isValid(stored)) setting.value = stored as Value;
    setting.subscribe((value) => {
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // A full storage costs only the setting.
      }
    });
  } catch {
    // Storage is forbidden, or holds something else under this key.
  }
  return setting;
}
