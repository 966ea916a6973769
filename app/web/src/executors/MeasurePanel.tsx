import { Grip } from 'lucide-preact';
import { useLesson } from '../app';
import type { Measurement } from '../core/executors';
import { formatNumber, tr } from '../language';
import { Button } from '../ui/Button';
import { shortNumber } from './words';

function RegionChoice({ figures }: Measurement) {
  const { region } = useLesson().executors.measuring;
  const choose = (name: string) => (region.value = name === 'union' || name === 'intersection' ? name : Number(name));
  return (
    <select
      aria-label={tr('Область', 'Region')}
      value={String(region.value)}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <option value="union">{tr('Объединение', 'Union')}</option>
      <option value="intersection">{tr('Пересечение', 'Intersection')}</option>
      {figures.map((_, at) => (
        <option key={at} value={String(at)}>
          {tr(`Фигура ${at + 1}`, `Figure ${at + 1}`)}
        </option>
      ))}
    </select>
  );
}

function Figures(result: Measurement) {
  const { chosen, region } = useLesson().executors.measuring;
  const { inside, border, insideOnLines, area, perimeter } = chosen.value ?? result.union;
  const rows = [
    [tr('Точек внутри', 'Points inside'), formatNumber(inside)],
    ...(insideOnLines > 0 ? [[tr('из них на линиях', 'of them on lines'), formatNumber(insideOnLines)]] : []),
    [tr('На границе', 'On the border'), formatNumber(border)],
    [tr('Всего точек', 'All points'), formatNumber(inside + border)],
    [tr('Площадь', 'Area'), shortNumber(area)],
    [tr('Периметр', 'Perimeter'), shortNumber(perimeter)],
    [tr('На всех линиях', 'On all the lines'), formatNumber(result.onLines)],
  ];
  const isOpen = (typeof region.value === 'number' ? perimeter : result.union.perimeter) === 0;
  return (
    <>
      <table class="figures">
        <tbody>
          {rows.map(([label, value]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {isOpen && (
        <p class="faint">
          {tr('Линия не замкнута и ничего не ограничивает.', 'The line is not closed, and encloses nothing.')}
        </p>
      )}
      {!result.points && (
        <p class="faint">{tr('Точек слишком много, чтобы их показать.', 'There are too many points to show.')}</p>
      )}
    </>
  );
}

export function MeasurePanel() {
  const { measuring } = useLesson().executors;
  const { isOn, positiveOnly } = measuring;
  const result = measuring.result.value;
  return (
    <section aria-label={tr('Измерения', 'Measurements')}>
      <Button icon={Grip} pressed={isOn.value} act={() => measuring.toggle()}>
        {tr('Сосчитать точки', 'Count the points')}
      </Button>
      {isOn.value && !result && (
        <p class="faint">
          {tr('Числа появятся, когда программа дойдёт до конца.', 'The numbers come once the program has finished.')}
        </p>
      )}
      {result && (
        <>
          {result.figures.length > 1 && <RegionChoice {...result} />}
          <Figures {...result} />
          <label class="tick-line">
            <input
              type="checkbox"
              checked={positiveOnly.value}
              onChange={() => (positiveOnly.value = !positiveOnly.value)}
            />
            {tr('Только x > 0 и y > 0', 'Only x > 0 and y > 0')}
          </label>
        </>
      )}
    </section>
  );
}
