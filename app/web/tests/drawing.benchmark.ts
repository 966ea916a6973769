// Timed, so it runs only through tests/benchmarks/classroom.sh.

import { expect, type Page } from '@playwright/test';
import { test } from './classroom';

const SPIRAL = `использовать Черепаха
алг
нач
  вещ д = 1
  опустить хвост
  нц 100000 раз
    вперед(д); вправо(29.3); д := д + 0.001
  кц
кон
`;

/** The milliseconds between the page's frames while `act` lasts, sorted. */
async function framesDuring(page: Page, act: () => Promise<void>): Promise<number[]> {
  const watch = await page.evaluateHandle(() => {
    const state = { times: [] as number[], isOver: false };
    const tick = () => {
      state.times.push(performance.now());
      if (!state.isOver) requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
    return state;
  });
  await act();
  const times = await watch.evaluate((state) => Object.assign(state, { isOver: true }).times);
  return times
    .slice(1)
    .map((time, at) => time - (times[at] ?? 0))
    .sort((first, second) => first - second);
}

test('a drawing of 100,000 strokes', async ({ room, page }) => {
  await room.drop({ 'спираль.kum': SPIRAL });
  await expect(room.status).toContainText('Черепаха готова');
  const repeat = async (key: string, times: number) => {
    for (let press = 0; press < times; ++press) await room.field.press(key, { delay: 30 });
  };
  const acts: Record<string, () => Promise<void>> = {
    'an empty sheet, zooming': () => repeat('+', 20).then(() => repeat('0', 1)),
    'running to the end': async () => {
      await room.press('В конец');
      await expect(room.status).toContainText(/выполнена.*100\s000 отрезков/, { timeout: 400_000 });
    },
    '40 steps back': () => repeat('Shift+F8', 40),
    zooming: () => repeat('+', 5).then(() => repeat('-', 5)),
  };
  const browser = await page.context().newCDPSession(page);
  await browser.send('Performance.enable', { timeDomain: 'threadTicks' });
  const processorMilliseconds = async () =>
    1000 *
    ((await browser.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  for (const [name, act] of Object.entries(acts)) {
    const [started, spent] = [Date.now(), await processorMilliseconds()];
    const frames = await framesDuring(page, () => act().then(() => room.drawn()));
    const perFrame = ((await processorMilliseconds()) - spent) / frames.length;
    const [median, slow, worst] = [0.5, 0.95, 1].map((share) =>
      Math.round(frames[Math.floor((frames.length - 1) * share)] ?? NaN),
    );
    console.log(
      `100,000 strokes, ${name}: ${Date.now() - started} ms; frames, ms: median ${median}, 95% ${slow}, worst ${worst} (target 95% under 100); ` +
        `main thread's processor time a frame: ${perFrame.toFixed(1)} ms`,
    );
    expect.soft(slow, name).toBeLessThan(100);
  }
});
