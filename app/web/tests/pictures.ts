import type { Classroom } from './classroom';
import { source } from './paths';

/** Writes what the window shows into docs/images. */
export async function takePicture(room: Classroom, name: string): Promise<void> {
  await room.drawn();
  await room.page.mouse.move(0, 0);
  await room.page.screenshot({ path: source(`docs/images/${name}.png`), animations: 'disabled' });
}
