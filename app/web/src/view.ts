/** For the painters, which have no App. The page's root carries the class while `App.projector` is on. */
export const projector = {
  get value(): boolean {
    return document.documentElement.classList.contains('projector');
  },
};
