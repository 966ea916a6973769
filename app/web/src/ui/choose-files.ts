/** Asks with the system's dialog. If the user cancels, the promise never settles. */
export function chooseFiles(what: 'files' | 'folder'): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.webkitdirectory = what === 'folder';
  return new Promise((resolve) => {
    input.onchange = () => {
      if (input.files?.length) resolve([...input.files]);
    };
    input.click();
  });
}
