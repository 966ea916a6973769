/**
 * To be called before anything is drawn, while the page is still being read. The result gives the page as it is in its
 * file, which is seldom needed and so is put together only then.
 */
export function rememberOwnFile(): () => string {
  const beginning = document.documentElement.cloneNode(true);
  return () => {
    const page = beginning.cloneNode(true) as HTMLElement;
    const rest = document.querySelectorAll('body > :is(#unsupported, #core)');
    page.querySelector('body')?.append(...Array.from(rest, (element) => element.cloneNode(true)));
    // eslint-disable-next-line no-restricted-syntax -- It is only read.
    return `<!doctype html>\n${page.outerHTML}\n`;
  };
}
