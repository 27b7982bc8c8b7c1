import { countOf } from '@sims/core/internal';
import { saveText, setOptions, shellCommand } from '@sims/files/portable';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../components/button';
import { linkToPacked } from '../navigation/link';
import type { OpenRun } from '../navigation/navigation';

const LONGEST_SEED_IN_NAME = 40;
/** A browser may read the file some time after the click. */
const DOWNLOAD_TIME_MS = 60_000;

/** The ways out of the page and into it: a link, a command and a save. */
export function Sharing({
  run,
  onFile,
}: {
  readonly run: OpenRun;
  readonly onFile: (file: File) => void;
}): VNode {
  const { presenter } = run;
  const { start } = presenter;
  const { model, command } = run.page;
  const [shared, setShared] = useState<{ address: string; news: string }>();
  const picker = useRef<HTMLInputElement>(null);
  // A link stays while its run goes on, and says how far it reaches. It is not left on show beside another run.
  useLayoutEffect(() => setShared(undefined), [presenter]);

  const share = async (): Promise<void> => {
    const { progress } = presenter;
    const address = new URL(linkToPacked(model, start, progress), location.href).href;
    const holds = `It opens the run after ${countOf(progress.count, 'action')}.`;
    try {
      await navigator.clipboard.writeText(address);
      setShared({ address, news: `The link is copied. ${holds}` });
    } catch {
      setShared({ address, news: `Copy the link below. ${holds}` });
    }
  };

  const download = async (): Promise<void> => {
    const text = saveText(await presenter.save());
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    const name = `${model.id}-${start.seed.replace(/[^\w-]+/g, '-').slice(0, LONGEST_SEED_IN_NAME)}.json`;
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME_MS);
  };

  const options = [
    '--seed',
    start.seed,
    ...setOptions(model.params.changes(start.params), model.params.spec),
    ...Object.entries(start.policies ?? {}).flatMap(([player, policy]) => [
      '--policy',
      `${player}=${policy}`,
    ]),
  ];
  return (
    <section class="card sharing" aria-labelledby="sharing">
      <h2 id="sharing">Share and keep</h2>
      <p class="quiet">A link or a save holds the seed, the parameters and the actions so far.</p>
      <div class="row">
        <Button kind="primary" onPress={share}>
          Share
        </Button>
        <Button onPress={download}>Download save</Button>
        <Button onPress={() => picker.current?.click()}>Open a save</Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) onFile(file);
            // So that the same file can be picked again.
            currentTarget.value = '';
          }}
        />
      </div>
      <p role="status">{shared?.news}</p>
      {shared && (
        <input
          readOnly
          aria-label="Link to this position"
          value={shared.address}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {command && (
        <>
          <h3>In a terminal</h3>
          <code class="command">{shellCommand([...command, ...options])}</code>
          <p class="quiet">
            With <code>--load FILE</code> for its options, it goes on from a downloaded save. A save from
            there opens here.
          </p>
        </>
      )}
    </section>
  );
}
