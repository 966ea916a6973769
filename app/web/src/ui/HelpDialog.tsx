import { tr } from '../language';
import { Dialog } from './Dialog';

function Pairs({ title, pairs }: { title: string; pairs: [string, string][] }) {
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {pairs.map(([term, meaning]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function HelpDialog({ onClose }: { onClose: () => void }) {
  const space = tr('Пробел', 'Space');
  return (
    <Dialog title={tr('Справка', 'Help')} wide onClose={onClose}>
      <div class="help">
        <Pairs
          title={tr('Робот', 'The Robot')}
          pairs={[
            ['вверх   вниз\nвлево   вправо', tr('шаг на одну клетку', 'one step up, down, left, right')],
            ['закрасить', tr('закрасить свою клетку', 'paint its cell')],
            ['справа свободно\nснизу стена', tr('так же слева и сверху', 'is that side free, or a wall?')],
            ['клетка закрашена\nклетка чистая', tr('что под Роботом', 'is its cell painted, or clean?')],
            ['нц пока …\n  …\nкц', tr('повторять, пока верно', 'repeat while true')],
            ['нц 5 раз\n  …\nкц', tr('повторить пять раз', 'repeat five times')],
            ['если … то\n  …\nиначе\n  …\nвсе', tr('выбрать одно из двух', 'do one or the other')],
          ]}
        />
        <Pairs
          title={tr('Клавиши', 'Keys')}
          pairs={[
            ['F9', tr('запустить, пауза', 'run, pause')],
            ['Shift+F9', tr('сразу в конец', 'straight to the end')],
            ['F8', tr('шаг вперёд', 'step forward')],
            ['Shift+F8', tr('шаг назад', 'step back')],
            ['Ctrl+Enter', tr('проверить решение', 'check the answer')],
            ['Ctrl+Z, Ctrl+Y', tr('отменить, вернуть', 'undo, redo')],
            ['Ctrl+B', tr('точка остановки на строке', 'a breakpoint on the line')],
            [`Ctrl+${space}`, tr('дописать слово', 'suggestions')],
            [`← ↑ → ↓, ${space}`, tr('на поле: вести Робота, закрасить', 'on the field: drive the Robot, paint')],
            ['Shift+← ↑ → ↓', tr('с инструментом: стена у клетки', "with a tool: a wall on the cell's side")],
            ['+  −  0', tr('на поле: крупнее, мельче, целиком', 'on the field: zoom in, out, fit')],
          ]}
        />
      </div>
    </Dialog>
  );
}
