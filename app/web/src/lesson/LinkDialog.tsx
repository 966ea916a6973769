import { Check, Copy } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useApp } from '../app';
import { tr } from '../language';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { fragmentIn, toFragment } from './content';

export function LinkDialog({ onClose }: { onClose: () => void }) {
  const { lesson, notices } = useApp();
  const [link, setLink] = useState('');
  const [isCopied, setCopied] = useState(false);
  const [received, setReceived] = useState<string | null>(null);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    notices.attempt(
      toFragment(lesson.content.value).then((fragment) => setLink(location.href.replace(/#.*/s, '') + fragment)),
    );
  }, []);

  /** Where the browser forbids it, the link is left selected for Ctrl+C. */
  async function copy(): Promise<void> {
    input.current?.select();
    await navigator.clipboard.writeText(link);
    setCopied(true);
  }

  function open(event: Event): void {
    event.preventDefault();
    if (received) location.hash = received;
    onClose();
  }

  return (
    <Dialog title={tr('Ссылка на работу', 'A link to this work')} onClose={onClose}>
      <p>
        {tr(
          'Программа, поле и задача записаны в самой ссылке.',
          'The link itself holds the program, the field and the task.',
        )}
      </p>
      <div class="row">
        <input ref={input} class="spring" readOnly value={link} aria-label={tr('Ссылка', 'Link')} />
        <Button kind="primary" icon={isCopied ? Check : Copy} act={() => copy().catch(() => undefined)}>
          {isCopied ? tr('Скопировано', 'Copied') : tr('Копировать', 'Copy')}
        </Button>
      </div>
      <p>
        {tr(
          'Если на другом компьютере страница лежит в другой папке, вставьте ссылку там в это поле:',
          'If another computer keeps the page in another folder, paste the link into this box there:',
        )}
      </p>
      <form class="row" onSubmit={open}>
        <input
          class="spring"
          aria-label={tr('Полученная ссылка', 'A link you were sent')}
          placeholder="…kletka.html#v1=…"
          onInput={(event) => setReceived(fragmentIn(event.currentTarget.value))}
        />
        <button class="button plain" disabled={!received}>
          {tr('Открыть', 'Open')}
        </button>
      </form>
    </Dialog>
  );
}
