// The page declares the choices of a drawn goal as types, which no call to the core could give it.

import { expect, test } from '@playwright/test';
import { GAUGE_SCALES, GOAL_CHOICES } from '../src/core/drafts';
import { readSource } from './paths';

function namesIn(file: string, table: string): string[] {
  const [, list = ''] = new RegExp(`${table}\\[\\] = \\{([^}]*)\\}`).exec(readSource(file)) ?? [];
  return JSON.parse(`[${list}]`) as string[];
}

test("the page offers the core's goal choices, in its order", () => {
  const header = 'verifier/authoring/drawn_goal.h';
  expect(GOAL_CHOICES).toEqual({
    paint: namesIn(header, 'kPaintNames'),
    stop: namesIn(header, 'kStopNames'),
    print: namesIn(header, 'kPrintNames'),
    gauge: ['', ...namesIn('verifier/task/filter.cpp', 'kGaugeNames')],
    test: namesIn(header, 'kTestNames'),
  });
});

test("the boxes for readings end where the core's scales do", () => {
  const scales = readSource('verifier/task/layout_reader.cpp').matchAll(/\{Gauge::(\w+), (-?\d+), (-?\d+)\}/g);
  expect(Object.entries(GAUGE_SCALES)).toEqual(
    [...scales].map(([, gauge, min, max]) => [gauge?.toLowerCase(), { min: Number(min), max: Number(max) }]),
  );
});
