import { countOf } from '@sims/core/internal';
import { saveText, setOptions, shellCommand } from '@sims/files/portable';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../components/button';
import { SharedLink, useSharedLink } from '../components/shared-link';
import { downloadFile } from '../download-file';
import { linkToPacked } from '../navigation/link';
import type { OpenRun } from '../navigation/navigation';

const LONGEST_SEED_IN_NAME = 40;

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
  const link = useSharedLink();
  const picker = useRef<HTMLInputElement>(null);
  // A link stays while its run goes on, and says how far it reaches. It is not left on show beside another run.
  useLayoutEffect(link.forget, [presenter]);

  const share = (): Promise<void> => {
    const { progress } = presenter;
    const holds = `It opens the run after ${countOf(progress.count, 'action')}.`;
    return link.share(linkToPacked(model, start, progress), holds);
  };

  const download = async (): Promise<void> => {
    const name = `${model.id}-${start.seed.replace(/[^\w-]+/g, '-').slice(0, LONGEST_SEED_IN_NAME)}.json`;
    downloadFile(name, 'application/json', saveText(await presenter.save()));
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
      <SharedLink label="Link to this position" link={link} />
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
