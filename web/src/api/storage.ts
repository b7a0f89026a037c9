/** A value that this browser keeps between visits. */
export function stored<T>(name: string) {
  const key = `punica.${name}`;
  return {
    get(): T | undefined {
      const text = localStorage.getItem(key);
      return text === null ? undefined : JSON.parse(text);
    },
    set: (value: T) => localStorage.setItem(key, JSON.stringify(value)),
    clear: () => localStorage.removeItem(key),
  };
}
